"""Running text, such as the rules and the guide, to columns on pages."""
