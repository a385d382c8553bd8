"""Decks and kits to files for other programs: JSON, images, press files and tabletops."""
