"""Every card has a number: the bank cards, then the deeds, then the Events. The numbers are stored in flash."""

TOKENS = ("car", "helicopter", "boat", "jet", "cat", "dog", "hat", "duck")
BOXED_TOKENS = 4
DEED_COUNT = 22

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

FIRST_DEED = len(TOKENS)
FIRST_EVENT = FIRST_DEED + DEED_COUNT
COUNT = FIRST_EVENT + len(EVENTS)


def is_bank(card: int) -> bool:
    return card < FIRST_DEED


def is_deed(card: int) -> bool:
    return FIRST_DEED <= card < FIRST_EVENT


def is_event(card: int) -> bool:
    return FIRST_EVENT <= card < COUNT


def deed_number(card: int) -> int:
    return card - FIRST_DEED + 1


def deed_card(number: int) -> int:
    return FIRST_DEED + number - 1


def script_name(card: int) -> str:
    """The card as scripts and backups write it: `car`, `deed 12`, `event boom-town`."""
    if is_bank(card):
        return TOKENS[card]
    if is_deed(card):
        return "deed %d" % deed_number(card)
    return "event " + EVENTS[card - FIRST_EVENT][0]


def is_random_uid(uid: bytes) -> bool:
    """Phones and payment cards make up a new one each time."""
    return len(uid) == 4 and uid[0] == 0x08
