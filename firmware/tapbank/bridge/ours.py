"""What the published rules leave to the toy, and this version decides. Odds are in percent."""

CLIFF_SPACES = 3  # F1
RAILINGS = (1, 3, 5, 7, 9, 11, 13)  # F1: planks
CROSSINGS = 4  # F2: logs and rocks join the banks at the numbers up to this
OVER = (5, 5, 5, 4, 4, 3, 3, 3, 2, 2, 1, 1, 1)  # F3: the number under each plank

# F16: stay, tip, fall
RAILED = (70, 25, 5)
BARE = (50, 35, 15)
UNSTEADY = (30, 35, 35)  # at the edge, or lying down

TIPS_A_DROP = 4  # F18: one tip in this many drops the jewel
LANDINGS = (35, 35, 5, 25)  # F18: left bank, right bank, a canoe, the water
