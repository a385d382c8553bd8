"""A function for each job, with typed options: the one way in for cli/, web/ and Python programs.

Nothing here prints, prompts or exits, and no process is started unless `processes` is above 1.
Only the names that `deckkit` itself exports, from `library.py`, are promised to other programs.
"""
