"""The trait game's rules. The H numbers are those of docs/rules.md."""
