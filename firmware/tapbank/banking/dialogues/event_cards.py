"""The dialogue of each Event."""

from tapbank.banking.dialogues import landing
from tapbank.banking.rules import actions, effects, questions
from tapbank.banking.rules.cards import EVENTS, deed_number
from tapbank.banking.views import screens, titles
from tapbank.engine.money.decisions import of_a_player
from tapbank.engine.money.transactions import NO_EVENT
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.inputs import Dialogue
    from tapbank.ui.screen import Screen


def follow(banker: "UltimateBanker[G]", event: int, hint: str) -> "Dialogue[None]":
    """`hint` says what `back` does."""
    game, effect = banker.game, EVENTS[event][2]

    def prompt(request: str, chosen: str = "") -> "Screen":
        if effects.can_follow(game, effect):
            return screens.event_page(event, chosen, request, hint)
        return screens.event_page(event, chosen, tr("It cannot be followed"), tr("Back: end the Event"))

    banker.event = event
    try:
        if effect in ("cheap-rent", "gridlock"):
            yield from banker.transact(effects.gridlock if effect == "gridlock" else effects.cheap_rent)
        elif effect == "move":
            card = yield from banker.decide(prompt(tr("Tap that deed")), questions.of_a_deed(effect, None))
            yield from landing.deed_page(banker, deed_number(card))
        elif effect in ("tax", "jail"):
            rule = effects.tax if effect == "tax" else actions.go_to_jail
            yield from banker.decide(prompt(tr("Tap their bank card")), of_a_player(effect, game.players, rule))
        elif effect == "pair-collects":
            first = yield from banker.decide(prompt(tr("Tap the first bank card")), of_a_player("pair", game.players))
            screen = prompt(tr("Tap the second bank card"), token_name(first))
            yield from banker.decide(screen, questions.second_of_pair(game, first))
        elif effect == "swap":
            card = yield from banker.decide(prompt(tr("Tap the first deed")), questions.first_of_swap(game))
            screen = prompt(tr("Tap the second deed"), titles.deed_title(banker.names, deed_number(card)))
            yield from banker.decide(screen, questions.second_of_swap(game, deed_number(card)))
        else:
            yield from banker.decide(prompt(tr("Tap a deed")), questions.levels(game, effect))
    finally:
        banker.event = NO_EVENT
