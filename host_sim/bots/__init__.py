"""Simulated players. Each game has a module here with `play(player, players, rng, say)`."""
