"""The host's side of each game has a folder here. The rest of the host finds the games through `registry`."""
