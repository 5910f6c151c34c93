"""The dialogue of each Event."""

from tapbank import cards
from tapbank.banking import effects, landing, rules, words
from tapbank.banking.payments import Refusal
from tapbank.banking.state import BANK, NO_EVENT
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.table import Table
    from tapbank.events import Dialogue
    from tapbank.ui.canvas import Canvas


def follow(table: "Table", event: int) -> "Dialogue[None]":
    table.event = event
    try:
        yield from _follow(table, cards.EVENTS[event][2])
    finally:
        table.event = NO_EVENT


def _draw(canvas: "Canvas", effect: str, chosen: str, request: str) -> None:
    canvas.paragraph(effect, 0, 13, 36)
    canvas.centre(chosen, 43)
    canvas.centre(request, 53 if chosen else 49, NORMAL)


def _prompt(table: "Table", request: str, chosen: str = "") -> Screen:
    hint = tr("Back: start again") if table.guided else tr("Back: cancel the Event")
    if not effects.can_follow(table.game, cards.EVENTS[table.event][2]):
        request, hint = tr("It cannot be followed"), tr("Back: end the Event")
    return Screen(words.event_title(table.event), hint, _draw, words.effect_text(table.event), chosen, request)


def _follow(table: "Table", effect: str) -> "Dialogue[None]":
    game = table.game
    owned = [deed for deed in range(1, 23) if game.owner(deed) != BANK]
    if table.guided and not effects.can_follow(game, effect):
        yield from table.transact(effects.no_effect)
    elif effect in ("cheap-rent", "gridlock"):
        yield from table.transact(effects.gridlock if effect == "gridlock" else effects.cheap_rent)
    elif effect == "move":
        yield from landing.deed_page(table, (yield from table.ask_deed(_prompt(table, tr("Tap that deed")))))
    elif effect in ("tax", "jail"):
        rule = effects.tax if effect == "tax" else rules.go_to_jail
        yield from table.transact_with_player(_prompt(table, tr("Tap their bank card")), rule)
    elif effect == "pair-collects":
        first = yield from table.ask_player(_prompt(table, tr("Tap the first bank card")))
        screen = _prompt(table, tr("Tap the second bank card"), token_name(first))
        yield from table.transact_with_player(screen, effects.pair_collects, first)
    elif effect == "swap":
        yield from _swap(table, owned)
    else:
        screen = _prompt(table, tr("Tap a deed"))
        while not (
            yield from table.transact(effects.change_levels, effect, (yield from table.ask_deed(screen, owned)))
        ):
            pass


def _swap(table: "Table", owned: "list[int]") -> "Dialogue[None]":
    while True:
        first = yield from table.ask_deed(_prompt(table, tr("Tap the first deed")), owned)
        try:
            effects.check_owned(table.game, first)
            break
        except Refusal as refusal:
            table.refuse(refusal.reason)
    screen = _prompt(table, tr("Tap the second deed"), words.deed_title(table.names, first))
    while not (yield from table.transact(effects.swap, first, (yield from table.ask_deed(screen, owned)))):
        pass
