"""`tapbank labels`: cards and boards on sheets of paper. A game's drawings are in its folder in `host_sim/games/`."""
