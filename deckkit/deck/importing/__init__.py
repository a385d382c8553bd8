"""Spreadsheets and word lists to cards: a file gives a Grid, and its rows give Entries.

Each game deals the Entries into its own cards, which are then written as YAML.
"""
