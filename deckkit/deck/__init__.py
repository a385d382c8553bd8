"""Files to Decks: YAML with positions, schemas, themes and the checks that any game needs."""
