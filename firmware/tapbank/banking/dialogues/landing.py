"""A landing on a deed: its page, and what a card or `ok` does there."""

from tapbank.banking.rules import questions
from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.inputs import OK
from tapbank.loader import Feature
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.rules.transactions import NO_EVENT
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.money.rules.decisions import Decision
    from tapbank.typed import Any, Callable, Dialogue
    from tapbank.ui.screen import Screen

_AUCTION: "Feature[Callable[[Any, Decision[Any], list[tuple[int, int]] | None], Dialogue[None]]]" = Feature(
    "tapbank.banking.dialogues.auctions", "run", for_play=True
)


def on_any_deed(
    banker: "UltimateBanker[G]", card: int, event: int, ask: "Callable[[Screen, Decision[G]], Dialogue[int]]"
) -> "Dialogue[int | None]":
    """Another deed's card changes the page. Returns an Event's card, if one was tapped in place of a bank card."""
    while True:
        landing = questions.landing(banker.game, deed_number(card), event)
        given = yield from ask(banker.turns.landing_page(landing), landing)
        if given in DEED_CARDS:
            card = given
        elif given in EVENT_CARDS and event != NO_EVENT:
            banker.ui.refuse(tr("Finish this Event first. Back cancels it."))
        elif given in EVENT_CARDS:
            return given
        elif (yield from banker.take(landing, given)):
            if given == OK:
                yield from banker.turns.auction(landing)
            return None


def auction(
    banker: "UltimateBanker[G]", landing: "Decision[G]", highest_bids: "list[tuple[int, int]] | None" = None
) -> "Dialogue[None]":
    with _AUCTION as run:
        yield from run(banker, landing, highest_bids)
