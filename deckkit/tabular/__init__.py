"""Spreadsheets and word lists, in and out.

An imported file gives a CellGrid, and its rows give Entries. Each game makes its own cards of
the Entries, and those are written as YAML.
"""
