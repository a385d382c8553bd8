"""Checked decks to the files that a print shop or an online table needs."""
