"""The kinds of transaction, a row each. Their numbers are stored; 24 to 27 belong to a mode."""

from tapbank.engine.money.transactions import (
    BOTH_COLLECT,
    COLLECTS,
    CORRECTS,
    NO_MONEY,
    NO_PLAYER,
    PAYS,
    SHARED_KINDS,
    Kind,
)
from tapbank.ui import sounds

# Kind.traits
ON_A_DEED = 1  # it settles a landing on the note's deed
OF_AN_EVENT = 2  # only an Event gives it, and the receipt has that Event's title if it has none of its own
TELLS_EFFECT = 4  # the receipt says what the Event does
TO_THE_POT = 8  # if the game has one
LIST_FIRST = 16  # the receipt has no page before its list, if there is one
ENDS = 32

KINDS = [
    START := Kind(0, "start", "The game starts", traits=NO_PLAYER | LIST_FIRST, no_undo="There is nothing to undo."),
    GO := Kind(1, "go", "{0} gets GO money", COLLECTS),
    LOCATION := Kind(2, "location", "{0} pays for Location", PAYS, detail="Move to any deed, and tap it"),
    BUY := Kind(3, "buy", "{0} buys a deed", PAYS, ON_A_DEED, tune=sounds.BOUGHT),
    AUCTION := Kind(4, "auction", "{0} wins the auction", PAYS, ON_A_DEED, tune=sounds.BOUGHT),
    NO_BIDS := Kind(5, "no-bids", "Nobody bid", NO_MONEY, ON_A_DEED | NO_PLAYER, detail="The deed stays unowned."),
    RENT := Kind(6, "rent", "{0} pays {1} rent", PAYS, ON_A_DEED),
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
    END := Kind(20, "end", "The game is ended", NO_MONEY, NO_PLAYER | ENDS, "The wealthiest player wins."),
    TIME_UP := Kind(21, "time-up", "Time is up", NO_MONEY, NO_PLAYER | ENDS, "The wealthiest player wins."),
    TRANSFER := Kind(22, "transfer", "{0} pays {1}", PAYS, NO_PLAYER),
    PARKING := Kind(23, "parking", "{0} takes the pot", COLLECTS),
    DEED_CORRECTED := Kind(28, "deed-correction", "Correction", NO_MONEY, NO_PLAYER | LIST_FIRST | CORRECTS),
] + SHARED_KINDS
