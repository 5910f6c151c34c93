"""Editions: the deeds' names and prices, from a family's spreadsheet."""
