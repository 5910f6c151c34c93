"""Guided play, in which the unit rolls and keeps the turn. It extends ordinary play, which does not know of it."""
