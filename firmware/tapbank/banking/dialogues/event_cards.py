"""The dialogue of each Event."""

from tapbank.banking.dialogues import landing
from tapbank.banking.rules import effects, questions
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.views import screens
from tapbank.money.rules.decisions import of_a_player
from tapbank.money.rules.streets import deed_number
from tapbank.money.views import titles
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.money.rules.decisions import Decision
    from tapbank.typed import Dialogue

AT_ONCE = ("cheap-rent", "gridlock")  # These effects need no further card.


def follow(banker: "UltimateBanker[G]", event: int, hint: str) -> "Dialogue[None]":
    """`hint` says what `back` does."""
    game, effect = banker.game, EVENTS[event][2]
    drawer = game.whose_turn()

    def decide(decision: "Decision[G]", request: str, chosen: str = "") -> "Dialogue[int]":
        if effects.can_follow(game, effect):
            chosen = chosen or banker.news or ("" if drawer is None else tr("{0} drew it", token_name(drawer)))
            screen = screens.event_page(banker.names, event, chosen, request, hint)
        else:
            screen = screens.event_page(
                banker.names, event, chosen, tr("It cannot be followed"), tr("Back: end the Event")
            )
            screen.brief = tr("Back: end it")
        return banker.decide(screen, decision.asked_of(drawer, event))

    if effect in AT_ONCE:
        yield from banker.transact(effects.gridlock if effect == "gridlock" else effects.cheap_rent, event=event)
    elif effect == "move":
        card = yield from decide(questions.of_a_deed(effect, None), tr("Tap the deed you move to"))
        yield from landing.on_any_deed(banker, card, event, banker.turns.ask)
    elif effect == "tax":
        request = tr("Tap their bank card" if drawer is None else "Tap your bank card")
        yield from decide(of_a_player(effect, game.players, effects.tax), request)
    elif effect == "jail":
        request = tr("Tap their bank card" if drawer is None else "Tap another player's card")
        yield from decide(of_a_player(effect, game.players, effects.jail), request)
    elif effect == "pair-collects":
        first = yield from decide(of_a_player("pair", game.players), tr("Tap the first bank card"))
        request = tr("Tap the second bank card")
        if drawer is not None and drawer != first:
            request = tr("Now tap {0}'s card", token_name(drawer))
        yield from decide(questions.second_of_pair(game, first), request, token_name(first))
    elif effect == "swap":
        deed = deed_number((yield from decide(questions.first_of_swap(game), tr("Tap the first deed"))))
        chosen = titles.deed_title(banker.names, deed)
        yield from decide(questions.second_of_swap(game, deed), tr("Tap the second deed"), chosen)
    else:
        yield from decide(questions.levels(game, effect), tr("Tap a deed"))
