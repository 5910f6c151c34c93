"""Asking who pays, collects or owns."""

from tapbank import cards
from tapbank.inputs import OK
from tapbank.money.rules.transactions import BANK
from tapbank.ui import icons, picker
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.typed import Dialogue, Sequence


def ask_party(
    banker: "Banker[S]", title: str, question: str, or_bank: bool, likely: "Sequence[int]" = (), traits: int = 0
) -> "Dialogue[int]":
    """Returns a player. With `or_bank`, `ok` gives the BANK."""
    hint = tr("Tap a card · OK: the bank") if or_bank else tr("Tap a bank card · Back: leave")
    screen = message(title, question, hint, icons.CARD)
    screen.brief = tr("OK: the bank") if or_bank else ""
    while True:
        given = yield from picker.ask_card(banker.ui, screen, likely or banker.game.players, 0, traits)
        if cards.is_bank(given) or (or_bank and given == OK):
            return BANK if given == OK else given
        banker.ui.refuse(tr("Tap a bank card now."))
