"""A deck and its theme to Pieces and pages: plain frames of text and shapes."""
