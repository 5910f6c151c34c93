"""The dialogue of each Event."""

from tapbank.banking.dialogues import landing
from tapbank.banking.rules import effects, questions
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.views import screens
from tapbank.money.rules.decisions import of_a_player
from tapbank.money.rules.streets import deed_number
from tapbank.money.rules.transactions import NO_EVENT
from tapbank.money.views import titles
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.inputs import Dialogue
    from tapbank.ui.screen import Screen

AT_ONCE = ("cheap-rent", "gridlock")  # the effects that need no further card


def follow(banker: "UltimateBanker[G]", event: int, hint: str) -> "Dialogue[None]":
    """`hint` says what `back` does."""
    game, effect = banker.game, EVENTS[event][2]
    drawer = game.whose_turn()

    def prompt(request: str, chosen: str = "") -> "Screen":
        if effects.can_follow(game, effect):
            if drawer is not None and not chosen:
                chosen = tr("{0} drew it", token_name(drawer))
            return screens.event_page(banker.names, event, chosen, request, hint)
        screen = screens.event_page(banker.names, event, chosen, tr("It cannot be followed"), tr("Back: end the Event"))
        screen.brief = tr("Back: end it")
        return screen

    banker.event = event
    try:
        if effect in AT_ONCE:
            yield from banker.transact(effects.gridlock if effect == "gridlock" else effects.cheap_rent)
        elif effect == "move":
            card = yield from banker.decide(prompt(tr("Tap that deed")), questions.of_a_deed(effect, None))
            yield from landing.deed_page(banker, deed_number(card))
        elif effect in ("tax", "jail"):
            rule = effects.tax if effect == "tax" else effects.jail
            request = tr("Tap your bank card") if effect == "tax" and drawer is not None else tr("Tap their bank card")
            if effect == "jail" and drawer is not None:
                request = tr("Tap another player's card")
            yield from banker.decide(prompt(request), of_a_player(effect, game.players, rule))
        elif effect == "pair-collects":
            first = yield from banker.decide(prompt(tr("Tap the first bank card")), of_a_player("pair", game.players))
            request = tr("Tap the second bank card")
            if drawer is not None and drawer != first:
                request = tr("Now tap {0}'s card", token_name(drawer))
            screen = prompt(request, token_name(first))
            yield from banker.decide(screen, questions.second_of_pair(game, first))
        elif effect == "swap":
            card = yield from banker.decide(prompt(tr("Tap the first deed")), questions.first_of_swap(game))
            screen = prompt(tr("Tap the second deed"), titles.deed_title(banker.names, deed_number(card)))
            yield from banker.decide(screen, questions.second_of_swap(game, deed_number(card)))
        else:
            yield from banker.decide(prompt(tr("Tap a deed")), questions.levels(game, effect))
    finally:
        banker.event = NO_EVENT
