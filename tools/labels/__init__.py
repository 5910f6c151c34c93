"""Printable card faces."""
