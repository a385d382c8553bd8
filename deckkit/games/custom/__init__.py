"""Any other game: cards with their own fields, and no referee."""
