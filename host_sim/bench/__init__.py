"""The hardware around the firmware: chip models, buses, the clock, and the three processors."""
