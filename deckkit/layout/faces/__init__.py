"""A theme's face, which is a tree of boxes, to the Frame of a card or other piece."""
