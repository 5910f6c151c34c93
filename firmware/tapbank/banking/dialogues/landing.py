"""A landing on a deed: its page, and what a card or `ok` does there."""

from tapbank.banking.rules.cards import DEED_CARDS, EVENT_CARDS, deed_card, deed_number
from tapbank.engine.money.transactions import NO_EVENT
from tapbank.inputs import NOTHING, OK
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.engine.money.decisions import Decision
    from tapbank.inputs import Dialogue

LOOK_MS = 10_000  # how long a deed that is only looked at stays, once it is lifted


def deed_page(banker: "UltimateBanker[G]", deed: int) -> "Dialogue[int | None]":
    """Returns an Event's card, if one was tapped in place of a bank card."""
    in_event = banker.event != NO_EVENT
    while True:
        decision = banker.landing(deed)
        banker.landed, banker.ui.anchor = not in_event, deed_card(deed)
        try:
            given = yield from banker.ask(banker.landing_page(deed), decision, 0 if in_event else LOOK_MS)
        finally:
            banker.landed, banker.ui.anchor = False, NOTHING
        if given in DEED_CARDS:
            deed = deed_number(given)
        elif given in EVENT_CARDS and in_event:
            banker.ui.refuse(tr("Finish this Event first. Back cancels it."))
        elif given in EVENT_CARDS:
            return given
        elif (yield from answer(banker, deed, decision, given)):
            return None


def answer(banker: "UltimateBanker[G]", deed: int, decision: "Decision[G]", given: int) -> "Dialogue[bool]":
    """False if the page is to stay."""
    if not (yield from banker.take(decision, given)):
        return False
    if given == OK:
        yield from banker.auction(deed)
    return True
