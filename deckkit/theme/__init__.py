"""Theme files to Themes: a palette, fonts, shapes, and each face as typed boxes."""
