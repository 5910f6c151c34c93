"""Classic Monopoly on the host."""
