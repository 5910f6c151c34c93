"""`tapbank web --unit`: follows the game on a real unit, over its USB serial port."""
