"""The Event cards. Their numbers are stored in flash."""

from tapbank.marks import translatable

# Each row has an id, a title and an effect.
EVENTS = (
    ("boom-town", translatable("Boom Town"), "move"),
    ("deal-of-the-week", translatable("Deal Of The Week"), "move"),
    ("stop-the-presses", translatable("Stop The Presses"), "move"),
    ("crime-down", translatable("Crime Down"), "group-up"),
    ("on-the-map", translatable("On The Map"), "group-up"),
    ("stargazing", translatable("Stargazing"), "group-up"),
    ("tis-the-season", translatable("'Tis The Season"), "group-down"),
    ("demolished", translatable("Demolished"), "to-level-1"),
    ("rovers-revenge", translatable("Rover's Revenge"), "to-level-1"),
    ("tornado-alley", translatable("Tornado Alley"), "to-level-1"),
    ("grand-designs", translatable("Grand Designs"), "to-level-5"),
    ("house-party", translatable("House Party"), "up-neighbours-down"),
    ("its-a-boy", translatable("It's A Boy!"), "up-neighbours-down"),
    ("what-a-ride", translatable("What A Ride!"), "side-up"),
    ("pong", translatable("Pong! What A Stinker"), "side-down"),
    ("haunted-house", translatable("Haunted House"), "swap"),
    ("in-the-money", translatable("In The Money"), "swap"),
    ("love-is-in-the-air", translatable("Love Is In The Air"), "pair-collects"),
    ("wibble-wobble", translatable("Wibble Wobble"), "pair-collects"),
    ("highway-tax", translatable("Highway Tax"), "tax"),
    ("on-the-run", translatable("On The Run"), "cheap-rent"),
    ("pick-your-own", translatable("Pick Your Own"), "jail"),
    ("total-gridlock", translatable("Total Gridlock"), "gridlock"),
)

EVENT_CARDS = range(30, 30 + len(EVENTS))


def event_number(card: int) -> int:
    """Returns the card's place in EVENTS."""
    return card - EVENT_CARDS[0]
