"""Pieces and paper to pages: grids, folds, backs, crop marks and the guide."""
