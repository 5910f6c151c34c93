"""Testing against Tapbank from Python and pytest."""
