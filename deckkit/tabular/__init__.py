"""Spreadsheets and word lists, in and out.

An imported file gives a CellGrid, and its rows give Entries. Each game makes its own cards of
the Entries, and those are written as YAML. Each step records what it understood in the grid's
ImportReading, so that no guess is silent.
"""
