"""The Event cards. Their numbers are stored in flash."""

# id, title, effect
EVENTS = (
    ("boom-town", "Boom Town", "move"),
    ("deal-of-the-week", "Deal Of The Week", "move"),
    ("stop-the-presses", "Stop The Presses", "move"),
    ("crime-down", "Crime Down", "group-up"),
    ("on-the-map", "On The Map", "group-up"),
    ("stargazing", "Stargazing", "group-up"),
    ("tis-the-season", "'Tis The Season", "group-down"),
    ("demolished", "Demolished", "to-level-1"),
    ("rovers-revenge", "Rover's Revenge", "to-level-1"),
    ("tornado-alley", "Tornado Alley", "to-level-1"),
    ("grand-designs", "Grand Designs", "to-level-5"),
    ("house-party", "House Party", "up-neighbours-down"),
    ("its-a-boy", "It's A Boy!", "up-neighbours-down"),
    ("what-a-ride", "What A Ride!", "side-up"),
    ("pong", "Pong! What A Stinker", "side-down"),
    ("haunted-house", "Haunted House", "swap"),
    ("in-the-money", "In The Money", "swap"),
    ("love-is-in-the-air", "Love Is In The Air", "pair-collects"),
    ("wibble-wobble", "Wibble Wobble", "pair-collects"),
    ("highway-tax", "Highway Tax", "tax"),
    ("on-the-run", "On The Run", "cheap-rent"),
    ("pick-your-own", "Pick Your Own", "jail"),
    ("total-gridlock", "Total Gridlock", "gridlock"),
)

EVENT_CARDS = range(30, 30 + len(EVENTS))


def event_number(card: int) -> int:
    """Its place in EVENTS."""
    return card - EVENT_CARDS[0]
