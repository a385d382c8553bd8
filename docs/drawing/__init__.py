"""What draws the pictures in the docs. docs/make_pictures.py runs each job in an empty folder."""
