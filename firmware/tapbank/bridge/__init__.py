"""Forbidden Bridge. The platform knows it through `manifest` alone."""
