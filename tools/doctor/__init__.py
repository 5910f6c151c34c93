"""`tapbank doctor`: measures a Pico and its parts, and says which wire to look at."""
