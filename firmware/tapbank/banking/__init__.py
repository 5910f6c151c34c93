"""Monopoly Ultimate Banking. The platform knows it through `manifest` alone."""
