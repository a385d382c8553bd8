"""What games between bots, and between people, say about a deck and its rules."""
