"""What every game stands on: the unit, saving, settings, chance, and the interface that a game gives."""
