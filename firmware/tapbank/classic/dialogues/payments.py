"""The payments whose amount is asked for: those of the box's cards, a transfer, and a utility's rent."""

from tapbank.classic.rules import actions
from tapbank.money.dialogues.amount_entry import AmountEntry
from tapbank.money.dialogues.parties import ask_party
from tapbank.money.views import amounts, titles
from tapbank.money.views.amounts import AMOUNT, FOOTNOTE, LINE
from tapbank.ui.fonts import BIG, NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker
    from tapbank.classic.rules.state import Game
    from tapbank.money.rules.transactions import Note
    from tapbank.typed import Callable, Dialogue, Sequence
    from tapbank.ui.canvas import Canvas

# From the usual one, each amount on the box's cards is four steps away at most.
_RUNGS = (1, 2, 3, 4, 5, 10, 15, 20, 25, 50, 100, 150, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900, 1000)
_USUAL = 50
_SMALL_GAME = 200  # With less starting cash than this, as in Junior, the steps start at 1.
_REPAIR_RUNGS = (0, 10, 15, 20, 25, 40, 50, 100, 115, 150, 200)


def _entry(banker: "ClassicBanker", title: str, player: int, rungs: "Sequence[int]") -> AmountEntry:
    return AmountEntry(banker.unit, banker.game, title, player, [rung * banker.game.scale for rung in rungs])


def ask_amount(banker: "ClassicBanker", title: str, player: int, hint: str, start: int = 0) -> "Dialogue[int]":
    game = banker.game
    usual = _USUAL if game.starting_cash >= _SMALL_GAME * game.scale else 1
    return _entry(banker, title, player, _RUNGS).by_steps(start or usual * game.scale, hint)


def ask_other(banker: "ClassicBanker", title: str, question: str, first: int) -> "Dialogue[int]":
    likely = actions.others(banker.game, first)
    while (second := (yield from ask_party(banker, title, question, False, likely))) == first:
        banker.ui.refuse(tr("{0} is chosen. Tap a different bank card.", token_name(first)))
    return second


def of_an_amount(
    banker: "ClassicBanker", title: str, player: int, rule: "Callable[[Game, int, int], Note]"
) -> "Dialogue[None]":
    hint = tr("OK: done · Back: cancel")
    while not (yield from banker.transact(rule, player, (yield from ask_amount(banker, title, player, hint)))):
        pass


def transfer(banker: "ClassicBanker", title: str, payer: int) -> "Dialogue[None]":
    payee = yield from ask_other(banker, title, tr("Who gets it from {0}?", token_name(payer)), payer)
    title = tr("{0} pays {1}", token_name(payer), token_name(payee))
    yield from of_an_amount(banker, title, payer, lambda game, _, amount: actions.transfer(game, payer, amount, payee))


def repairs(banker: "ClassicBanker", title: str, player: int) -> "Dialogue[None]":
    entry, scale = _entry(banker, title, player, _REPAIR_RUNGS), banker.game.scale
    a_house = yield from entry.by_steps(25 * scale, tr("OK: next · Back: cancel"), tr("For each house"))
    a_hotel = yield from entry.by_steps(100 * scale, tr("OK: pay · Back: cancel"), tr("For each hotel"))
    yield from banker.transact(actions.repair, player, a_house, a_hotel)


class ThrowEntry(AmountEntry):
    """A throw is no sum of money, so it has no mark and no scale."""

    def __init__(self, banker: "ClassicBanker", deed: int, player: int, by_card: bool) -> None:
        super().__init__(banker.unit, banker.game, titles.deed_title(banker.names, deed), player, actions.THROWS)
        self.zeros, self.mark = 0, ""
        self._banker, self._deed, self._by_card = banker, deed, by_card

    def _draw(self, canvas: "Canvas", throw: int, line: str) -> None:
        amounts.party(canvas, self.who, 0)
        canvas.figure(str(throw), 18, 110, AMOUNT, BIG)
        canvas.centre(line, LINE, NORMAL)
        canvas.centre(
            tr("Rent: {0}", money(actions.rent(self._banker.game, self._deed, throw, self._by_card))), FOOTNOTE
        )

    def page(self, value: int, hint: str, line: str, footnote: str) -> Screen:
        return Screen(self.title, hint, self._draw, value, line)

    def pay(self) -> "Dialogue[None]":
        paid = False
        while not paid:
            throw = yield from self.by_steps(7, tr("OK: pay · Back: cancel"), tr("Up or Down: your throw"))
            paid = yield from self._banker.transact(actions.pay_rent, self._deed, self.who, throw, self._by_card)
