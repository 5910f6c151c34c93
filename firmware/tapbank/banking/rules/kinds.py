"""The game's own kinds of transaction, a row each. Their numbers are stored; 24 to 27 belong to a mode."""

from tapbank.money.rules import common
from tapbank.money.rules.transactions import (
    BOTH_COLLECT,
    LIST_FIRST,
    NO_MONEY,
    NO_PLAYER,
    ON_A_DEED,
    PAYS,
    TO_THE_POT,
    Kind,
)
from tapbank.ui import sounds

# These are the game's own bits in Kind.traits.
OF_AN_EVENT = 64  # Only an Event gives this kind, whose receipt has the Event's title if it has none of its own.
TELLS_EFFECT = 128  # The receipt says what the Event does.

KINDS = [
    LOCATION := Kind(2, "location", "{0} pays for Location", PAYS, detail="Move to any deed, and tap it"),
    NO_RENT := Kind(7, "no-rent", "No rent: {1} is in jail", NO_MONEY, ON_A_DEED, detail="The level stays."),
    RAISE := Kind(8, "raise", "{0} raises the rent", NO_MONEY, ON_A_DEED),
    JAIL := Kind(9, "jail", "{0} goes to jail", detail="Move the token to jail", tune=sounds.JAILED),
    PAY := Kind(10, "pay", "{0} pays to leave jail", PAYS, TO_THE_POT),
    DOUBLES := Kind(11, "doubles", "{0} leaves jail", detail="Doubles! Move by that roll"),
    MISS := Kind(12, "miss", "{0} stays in jail", tune=sounds.JAILED),
    FINE := Kind(13, "fine", "{0} pays the jail fine", PAYS, TO_THE_POT, detail="Third miss: move by that roll"),
    LEVELS := Kind(14, "levels", "", NO_MONEY, OF_AN_EVENT | NO_PLAYER | LIST_FIRST),
    SWAP := Kind(15, "swap", "{0} and {1} swap", NO_MONEY, LIST_FIRST),
    PAIR := Kind(16, "pair", "{0} and {1} collect", BOTH_COLLECT),
    TAX := Kind(17, "tax", "{0} pays tax", PAYS, TO_THE_POT),
    CHEAP_RENT := Kind(18, "cheap-rent", "", NO_MONEY, OF_AN_EVENT | NO_PLAYER | TELLS_EFFECT),
    GRIDLOCK := Kind(
        19,
        "gridlock",
        "",
        NO_MONEY,
        OF_AN_EVENT | NO_PLAYER,
        detail="Everyone who is not in jail moves to Free Parking.",
    ),
] + common.KINDS
