VERSION = "1.1.0"
OPENER = [open]  # Modules are opened with this. The loader puts its own here, which works in a crowded heap too.
