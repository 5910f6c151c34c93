"""What runs the games: the main loop, the lobby, and the list of games."""
