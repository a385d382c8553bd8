"""The trait game: name someone who fits a row of trait cards."""
