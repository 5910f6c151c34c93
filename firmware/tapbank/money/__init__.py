"""What the money games share. It has a game's shape, and each of them subclasses its parts."""
