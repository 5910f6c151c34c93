"""Building the firmware, putting it on a Pico, and taking data off one."""
