"""Environments for running deckkit under other locales."""

# Under LC_ALL=C, Python 3.11 itself cannot start from an editable install with an accented path.
C_LOCALE = {"LANG": "C", "LC_CTYPE": "C", "LC_ALL": "C" if __file__.isascii() else ""}
