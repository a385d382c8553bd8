"""The topic game's rules. The T numbers are those of docs/rules.md."""
