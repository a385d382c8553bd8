"""Deck files to Decks, with the checks that any game needs."""
