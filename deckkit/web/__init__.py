"""Pages that deckkit serves to a browser on this computer, and the guards that they share."""
