"""What the money games share on the host. It is no game itself."""
