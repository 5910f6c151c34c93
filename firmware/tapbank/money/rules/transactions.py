"""What a rule answers: the note of a transaction, a refusal, or a shortfall."""

from tapbank.ui import sounds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence, Text

# These stand in place of a token. Only receipts use the last two.
BANK = 15
FREE_PARKING_POT = 14
EVERYONE_ELSE = 13

NO_EVENT = -1

# Kind.flow says where the note's amount goes.
NO_MONEY = 0
PAYS = 1  # The player pays the other player.
COLLECTS = 2  # The bank pays the player.
BOTH_COLLECT = 3  # The bank pays both players.

# These are bits of Kind.traits. A game may use those above them.
ON_A_DEED = 1  # The transaction settles a landing on the note's deed.
TO_THE_POT = 2  # The money goes to the pot, if the game has one.
LIST_FIRST = 4  # If the receipt has a list, it starts with that.
ENDS = 8
NO_PLAYER = 16  # The note need not name a player.
CORRECTS = 32  # The transaction is a correction, and no part of the game.


class Kind:
    """A kind of transaction. In `headline`, {0} is the player and {1} the other player."""

    def __init__(
        self,
        number: int,
        id: str,
        headline: "Text",
        flow: int = NO_MONEY,
        traits: int = 0,
        detail: "Text" = "",
        tune: "tuple[int, ...]" = (),
        no_undo: "Text" = "",
    ) -> None:
        self.number = number  # The number is stored in flash.
        self.id = id  # The id stands in the CSV.
        self.headline, self.flow, self.traits, self.detail_text = headline, flow, traits, detail
        self.tune = tune or (sounds.PAID if flow == PAYS else sounds.RECEIVED if flow else sounds.CHANGED)
        self.no_undo = no_undo  # If the kind cannot be undone, this says why.


# Every money game has these.
SHARED_KINDS = [
    JOIN := Kind(248, "join", "{0} joins", COLLECTS, detail="Start on GO, last in the order"),
    LEAVE := Kind(249, "leave", "{0} leaves", PAYS),
    CASH_GIVEN := Kind(250, "correction", "Correction: {0} gets", COLLECTS, CORRECTS),
    CASH_TAKEN := Kind(251, "correction", "Correction: {0} gives", PAYS, CORRECTS),
    GAP := Kind(
        252,
        "gap",
        "Receipts are missing",
        NO_MONEY,
        NO_PLAYER,
        "They could not be saved. The balances are right.",
        no_undo="This cannot be undone. Use Correct in the menu.",
    ),
]


class Note:
    """A note says what happened. With the states before and after, it makes a receipt."""

    def __init__(self, kind: Kind, player: int = BANK, amount: int = 0, deed: int = 0, other: int = BANK) -> None:
        self.kind = kind
        self.player = player
        self.amount = amount
        self.deed = deed
        self.other = other
        self.event = NO_EVENT  # A note may carry out an Event.

    def parties(self) -> "tuple[int, int]":
        """Returns the payer and the payee."""
        return (self.player, self.other) if self.kind.flow == PAYS else (BANK, self.player)

    def pack(self) -> bytes:
        fields = (self.kind.number, self.player << 4 | self.other, self.deed, self.event + 1)
        size = 8 if self.amount >> 32 else 4 if self.amount >> 16 else 2
        return bytes(fields) + self.amount.to_bytes(size, "little")


def unpack_note(data: bytes, kinds: "Sequence[Kind]") -> Note:
    kind = [row for row in kinds if row.number == data[0]][0]
    note = Note(kind, data[1] >> 4, int.from_bytes(data[4:], "little"), data[2], data[1] & 15)
    note.event = data[3] - 1
    return note


class Refusal(Exception):
    """The rules forbid an action. `reason` is an English text, in which {0} is the player and {1} the deed."""

    def __init__(self, reason: "Text", player: int = BANK, deed: int = 0) -> None:
        self.reason, self.player, self.deed = reason, player, deed


class Shortfall(Exception):
    """The payer must offer another deed, and the rule be run again."""

    def __init__(self, payer: int, owed: int) -> None:
        self.payer = payer
        self.owed = owed
