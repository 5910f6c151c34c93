"""A deed's page, and what a bank card does there: buying, rent, or its owner's menu."""

from tapbank.classic.dialogues.payments import ThrowEntry
from tapbank.classic.manifest import MANIFEST
from tapbank.classic.rules import actions, estate
from tapbank.classic.rules.board import DEEDS
from tapbank.classic.views import screens
from tapbank.inputs import OK
from tapbank.loader import Feature
from tapbank.money.dialogues.banker import HOME
from tapbank.money.dialogues.free_turns import ask_at_deed
from tapbank.money.rules import common
from tapbank.money.rules.decisions import Decision, Option
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK, Refusal
from tapbank.money.views import titles
from tapbank.ui import menus, picker
from tapbank.ui.dialogues import apart
from tapbank.ui.screen import EXPECTS_CARD, message
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker
    from tapbank.classic.rules.state import Game
    from tapbank.money.dialogues.auction import Auction
    from tapbank.typed import Dialogue

_AUCTION: "Feature[type[Auction[Game]]]" = Feature("tapbank.money.dialogues.auction", "Auction", for_play=True)
_OWNERS_RULES = {
    "build": estate.build,
    "sell": estate.sell,
    "mortgage": estate.mortgage,
    "unmortgage": estate.unmortgage,
}


def _decision(game: "Game", deed: int) -> "Decision[Game]":
    buy = (lambda game, player: actions.buy(game, deed, player)) if game.owner(deed) == BANK else None
    options: "tuple[Option[Game], ...]" = (
        Option("land", game.players, buy),
        Option("auction", (OK,), lambda game, _: common.check_for_sale(game, deed)),
    )
    return Decision("landing", options, Refusal("Tap a bank card now."), game.players, deed)


def deed_page(banker: "ClassicBanker", card: int, by_card: bool = False) -> "Dialogue[int | None]":
    """Returns a deed's card, if one was tapped on the owner's menu. `by_card` asks for a Chance card's rent."""
    while True:
        game, deed = banker.game, banker.deed_of(card)
        decision, owner = _decision(game, deed), game.owner(deed)
        screen = screens.deed_page(game, banker.names, deed, banker.news, by_card)
        given = yield from ask_at_deed(banker, card, screen, decision)
        if banker.deed_of(given):
            card = given
        elif (yield from banker.take(decision, given)):
            break
    if given == OK:
        yield from auction(banker, deed)
    elif given == owner:
        return (yield from owners_menu(banker, deed, _likeliest(banker, deed)))
    elif owner != BANK and actions.needs_throw(game, deed):
        yield from ThrowEntry(banker, deed, given, by_card).pay()
    elif owner != BANK:
        yield from banker.transact(actions.pay_rent, deed, given, 0, by_card)
    return None


def card_rent(banker: "ClassicBanker") -> "Dialogue[int | None]":
    """Asks which station or utility a Chance card has led to, and shows its page."""
    title, hint = tr(MANIFEST.menu["card-rent"]), tr("Tap a deed · Up: pick one")
    screen, likely = message(title, tr("Which station or utility?"), hint), banker.cards_of(DEEDS[len(STREETS) :])
    while banker.deed_of(card := (yield from picker.ask_card(banker.ui, screen, likely, 0, EXPECTS_CARD))) <= len(
        STREETS
    ):
        banker.ui.refuse(tr("This is only for a station or a utility."))
    return (yield from deed_page(banker, card, True))


def auction(banker: "ClassicBanker", deed: int, waits_for_a_bid: bool = False) -> "Dialogue[None]":
    with _AUCTION as make_auction:
        held = make_auction(
            banker, _decision(banker.game, deed), actions.BID_STEP * banker.game.scale, actions.win_auction
        )
        held.waits_for_a_bid = waits_for_a_bid
        yield from apart(held.run())


def _likeliest(banker: "ClassicBanker", deed: int) -> str:
    """Never returns an entry that gives something up, since `ok` may be only a habit."""
    for entry in ("unmortgage", "build"):
        try:
            _OWNERS_RULES[entry](banker.copy(), deed)
            return entry
        except Refusal:
            pass
    return "nothing"


def owners_menu(banker: "ClassicBanker", deed: int, highlighted: str) -> "Dialogue[int | None]":
    """Returns a deed's card, if one was tapped on it: the next player may have landed already."""
    game = banker.game
    amounts = (
        ("build", game.house_cost(deed)),
        ("sell", estate.refund(game, deed)),
        ("unmortgage", game.cost_of_lifting(deed)),
        ("mortgage", game.loan(deed)),
        ("nothing", 0),
    )
    entries = [(entry, tr(MANIFEST.menu[entry]) + (": " + money(amount)) * bool(amount)) for entry, amount in amounts]
    menu = menus.Menu(titles.deed_title(banker.names, deed), entries, highlighted)
    menu.takes_card = lambda _entry, card: bool(banker.deed_of(card))
    while True:
        entry = yield from menu.run(banker.ui)
        if menu.card is not None or entry == "nothing":
            banker.page = HOME
            return menu.card
        agreed = entry != "sell" or (yield from banker.agrees_to_sell(game, deed))
        if agreed and (yield from banker.transact(_OWNERS_RULES[entry], deed)):
            return None
