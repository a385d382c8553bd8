"""Picture files: checking them, and fitting them into boxes."""
