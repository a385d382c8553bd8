"""Frames to PDF bytes, and to pixels. Only this package uses reportlab."""
