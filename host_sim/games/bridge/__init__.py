"""Forbidden Bridge on the host."""
