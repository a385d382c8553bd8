"""The playtest lab: what games between bots, and between people, come to."""
