"""A simulated unit in a terminal."""
