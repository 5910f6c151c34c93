"""Classic Monopoly, and the money of any other box. The platform knows it through `manifest` alone."""
