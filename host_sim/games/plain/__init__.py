"""The host's side of a game that has no folder of its own here."""
