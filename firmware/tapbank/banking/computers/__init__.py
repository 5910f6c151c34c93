"""Computer players, for guided play. It is in memory only in a game that has one, and for a hint."""
