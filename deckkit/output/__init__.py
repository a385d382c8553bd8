"""Frames to files. Only here does an ink become numbers, or anything touch the PDF library."""
