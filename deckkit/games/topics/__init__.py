"""The topic game: match the others' lists, or go round the table against a countdown."""
