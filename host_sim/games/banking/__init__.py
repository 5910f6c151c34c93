"""Ultimate Banking on the host."""
