"""Each asks, calls a rule, and shows a view."""
