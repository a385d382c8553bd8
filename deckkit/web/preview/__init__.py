"""The live preview: a page that is redrawn whenever one of a deck's files changes."""
