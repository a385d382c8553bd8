"""The live preview: a page, served to this computer alone, that follows a deck's files."""
