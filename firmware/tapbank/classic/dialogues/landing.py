"""A deed's page, and what a bank card does there: buying, rent, or its owner's menu."""

from tapbank.classic.dialogues.payments import ThrowEntry
from tapbank.classic.manifest import MANIFEST
from tapbank.classic.rules import actions, estate
from tapbank.classic.rules.board import HOTEL
from tapbank.classic.views import screens
from tapbank.inputs import OK
from tapbank.loader import Feature
from tapbank.money.dialogues.free_turns import ask_at_deed
from tapbank.money.rules import common
from tapbank.money.rules.decisions import Decision, Option
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK, Refusal
from tapbank.money.views import titles
from tapbank.ui import menus
from tapbank.ui.dialogues import apart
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


def deed_page(banker: "ClassicBanker", card: int) -> "Dialogue[int | None]":
    """Returns a deed's card, if one was tapped on the owner's menu."""
    while True:
        game, deed = banker.game, banker.deed_of(card)
        decision, owner = _decision(game, deed), game.owner(deed)
        given = yield from ask_at_deed(banker, card, screens.deed_page(game, banker.names, deed, banker.news), decision)
        if banker.deed_of(given):
            card = given
        elif (yield from banker.take(decision, given)):
            break
    if given == OK:
        with _AUCTION as auction:
            yield from apart(auction(banker, decision, actions.BID_STEP * game.scale, actions.win_auction).run())
    elif given == owner:
        return (yield from owners_menu(banker, deed, _likeliest(game, deed)))
    elif owner != BANK and actions.needs_throw(game, deed):
        yield from ThrowEntry(banker, deed, given).pay()
    elif owner != BANK:
        yield from banker.transact(actions.pay_rent, deed, given)
    return None


def _likeliest(game: "Game", deed: int) -> str:
    if game.is_mortgaged(deed):
        return "unmortgage"
    if game.houses(deed) == HOTEL:
        return "sell"
    return "build" if deed in STREETS and game.has_whole_group(deed) else "mortgage"


def owners_menu(banker: "ClassicBanker", deed: int, highlighted: str) -> "Dialogue[int | None]":
    """Returns a deed's card, if one was tapped on it: the next player may have landed already."""
    game = banker.game
    amounts = (
        ("build", game.house_cost(deed)),
        ("sell", estate.refund(game, deed)),
        ("unmortgage", game.cost_of_lifting(deed)),
        ("mortgage", game.loan(deed)),  # Being last, this is one step from `build`.
    )
    entries = [(entry, tr(MANIFEST.menu[entry]) + (": " + money(amount)) * bool(amount)) for entry, amount in amounts]
    menu = menus.Menu(titles.deed_title(banker.names, deed), entries, highlighted)
    menu.takes_card = lambda _entry, card: bool(banker.deed_of(card))
    while True:
        entry = yield from menu.run(banker.ui)
        if menu.card is not None:
            return menu.card
        agreed = entry != "sell" or (yield from banker.agrees_to_sell(game, deed))
        if agreed and (yield from banker.transact(_OWNERS_RULES[entry], deed)):
            return None
