"""Large text: any screen, laid out afresh on pages that turn by themselves."""
