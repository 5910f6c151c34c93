"""What the host knows of each game, a folder each. The rest of the host goes through `table`."""
