"""A trade: who with, which deeds, any cash, and then all of it on one screen."""

from tapbank.classic.dialogues import payments
from tapbank.classic.rules import actions
from tapbank.classic.views.screens import trade_text
from tapbank.inputs import OK
from tapbank.money.rules.transactions import Refusal
from tapbank.ui import icons, picker
from tapbank.ui.screen import message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker
    from tapbank.typed import Dialogue


def _ask_deeds(banker: "ClassicBanker", title: str, one: int, other: int, deeds: "list[int]") -> "Dialogue[list[int]]":
    """A second tap takes a deed out again."""
    game = banker.game
    held = game.held_by(one) + game.held_by(other)
    hint = tr("Up: pick a deed · OK: next") if banker.any_untagged(held) else tr("Tap a deed · OK: next")
    while True:
        text = trade_text(game, banker.names, one, other, deeds, 0) if deeds else tr("Tap the deeds that change hands.")
        screen = message(title, text, hint)
        screen.brief = tr("OK: next")
        given = yield from picker.ask_card(banker.ui, screen, banker.cards_of(held))
        if given == OK:
            return deeds
        deed = banker.deed_of(given)
        try:
            if not deed:
                raise Refusal("Tap a deed, or press OK when all are there.")
            actions.check_tradable(game, (one, other), deed)
            deeds = [kept for kept in deeds if kept != deed] if deed in deeds else deeds + [deed]
        except Refusal as refusal:
            banker.refuse(refusal)


def _ask_payer(banker: "ClassicBanker", title: str, traders: "tuple[int, int]") -> "Dialogue[int]":
    """Returns the trader who adds cash, or OK if neither does."""
    screen = message(title, tr("Who adds cash?"), tr("Tap their card · OK: nobody"), icons.CARD)
    screen.brief = tr("OK: nobody")
    while (given := (yield from picker.ask_card(banker.ui, screen, traders))) != OK and given not in traders:
        banker.ui.refuse(tr("Tap the card of {0} or {1}, or press OK.", token_name(traders[0]), token_name(traders[1])))
    return given


def _will_change(banker: "ClassicBanker", title: str, has_cash: bool) -> "Dialogue[bool]":
    """Keeps a trade's refusal on the screen. Any input but `ok` gives the trade up, and acts as on home."""
    ui = banker.ui
    screen = message(title, ui.refusal, tr("OK: change it · Back: cancel"), icons.CROSS)
    screen.way_to_amount, ui.refusal = OK * has_cash, ""
    return (yield from ui.glance(screen, 0, (OK,))) == OK


def run(banker: "ClassicBanker", title: str, one: int) -> "Dialogue[None]":
    other = yield from payments.ask_other(banker, title, tr("Who trades with {0}?", token_name(one)), one)
    deeds: "list[int]" = []
    amount = 0
    while True:
        if not amount:  # After a refusal, the cash is what is asked for again, if there was any.
            deeds = yield from _ask_deeds(banker, title, one, other, deeds)
            payer = yield from _ask_payer(banker, title, (one, other))
        if payer != OK:
            one, other = (one, other) if payer == one else (other, one)
            adds, hint = tr("{0} adds cash", token_name(payer)), tr("OK: next · Back: cancel")
            amount = yield from payments.ask_amount(banker, adds, payer, hint, amount)
        whole = trade_text(banker.game, banker.names, one, other, deeds, amount)
        screen = message(tr("Make this trade?"), whole, tr("OK: yes · Back: no"))
        screen.urgent = True
        yield from banker.ui.confirm(screen)
        if (yield from banker.transact(actions.trade, one, other, deeds, amount)):
            return
        if not (yield from _will_change(banker, title, bool(amount))):
            return
