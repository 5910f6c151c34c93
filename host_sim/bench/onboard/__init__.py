"""What runs beside the firmware, on both interpreters. `bench` is the Bench itself, or `pipe` standing in for it."""
