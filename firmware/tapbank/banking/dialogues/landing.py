"""A landing on a deed: its page, and what a card or `ok` does there."""

from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.inputs import OK
from tapbank.money.rules.streets import DEED_CARDS, deed_card, deed_number
from tapbank.money.rules.transactions import NO_EVENT
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.decisions import Decision


def deed_page(banker: "UltimateBanker[G]", deed: int) -> "Dialogue[int | None]":
    """Returns an Event's card, if one was tapped in place of a bank card."""
    in_event = banker.event != NO_EVENT
    while True:
        decision = banker.landing(deed)
        page = banker.landing_page(deed)
        given = (
            yield from banker.ask(page, decision) if in_event else banker.ask_at_deed(deed_card(deed), page, decision)
        )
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
