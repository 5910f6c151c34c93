"""Guided play with the box's dice. The rules need only the sum, and whether it was doubles."""

from tapbank import setup
from tapbank.banking.guided import rules
from tapbank.banking.guided.dice import look_at
from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules.board import SPACES
from tapbank.banking.views import screens, wording
from tapbank.inputs import DOWN, LOOK_MS, NOTHING, OK, UP, Cancel, TimedOut
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.views import amounts
from tapbank.ui import icons, menus
from tapbank.ui.fonts import BIG
from tapbank.ui.measure import shortened
from tapbank.ui.screen import EXPECTS_CARD, Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.dice import GuidedBanker
    from tapbank.banking.guided.rules import GuidedGame
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.canvas import Canvas

SUMS = range(12, 1, -1)  # They run downwards, so that Up gives more.


def sum_id(total: int) -> str:
    return "throw-%d" % total


def may_be_either(total: int) -> bool:
    """Returns whether this sum can be thrown both as doubles and in another way."""
    return total in (4, 6, 8, 10)


def _dice(total: int, doubles: bool) -> "tuple[int, int]":
    first = total // 2 if doubles else min(6, total - 1)
    return first, total - first


class _Sums(menus.Menu):
    """The menu of sums opens at 7, and shows where each sum leads."""

    def __init__(self, game: "GuidedGame", names: "Sequence[str]") -> None:
        super().__init__(tr("{0}'s throw", token_name(game.mover)), [(sum_id(n), str(n)) for n in SUMS], sum_id(7))
        self.hint = tr("Up or Down, then OK")
        self.takes_card = lambda _entry, card: card in DEED_CARDS
        self._game, self._names = game, names

    def _draw(self, canvas: "Canvas") -> None:
        game, total = self._game, SUMS[self.at]
        amounts.party(canvas, game.mover, 18)
        canvas.figure(str(total), 36, 92, amounts.AMOUNT, BIG)
        place = wording.space_name(self._names, (game.at[game.mover] + total) % len(SPACES))
        line = tr("In jail") if game.jail[game.mover] else place if canvas.large else shortened(place, 128)
        canvas.centre(line, amounts.LINE + 3)


class OwnDice:
    def __init__(self, banker: "GuidedBanker") -> None:
        self._banker = banker

    def hint(self, name: str) -> str:
        return tr("{0}: throw, then OK", name)

    def throw(self) -> "Dialogue[None]":
        sums = _Sums(self._banker.game, self._banker.names)
        while True:
            yield from sums.run(self._banker.ui)
            if sums.card is not None:
                yield from self.answer_deed(sums.card)
                return
            total, doubles = SUMS[sums.at], False
            try:
                if may_be_either(total):
                    doubles = (yield from self._ask_doubles(total, ("no-doubles", "doubles"))) == "doubles"
            except TimedOut:
                raise
            except Cancel:  # Back leads to the sums.
                continue
            yield from self._banker.transact(rules.roll, _dice(total, doubles))
            return

    def _ask_doubles(self, total: int, ids: "Sequence[str]", more: "Sequence[menus.Entry]" = ()) -> "Dialogue[str]":
        title = tr("Was it {0} and {0}?", total // 2)
        return menus.choose(self._banker.ui, title, menus.entries(MANIFEST.menu, ids) + list(more))

    def answer_deed(self, given: int) -> "Dialogue[None]":
        """A deed that a throw can reach stands for that throw, once the mover's card or `ok` says so."""
        game, ui, doubles = self._banker.game, self._banker.ui, False
        while given not in (OK, game.mover):
            if given in DEED_CARDS:
                card, doubles = given, False
            elif given != NOTHING:
                ui.refuse(tr("It is {0}'s turn.", token_name(game.mover)))
            total = (SPACES.index(deed_number(card)) - game.at[game.mover]) % len(SPACES)
            if total not in SUMS or game.jail[game.mover]:
                given = yield from look_at(self._banker, card)
                if given not in DEED_CARDS:
                    raise Cancel
                continue
            given = yield from ui.ask(self._reached(card, total, doubles), LOOK_MS, EXPECTS_CARD, card)
            if given in (UP, DOWN):
                given, doubles = yield from self._menu_of_a_deed(total, doubles)
        yield from self._banker.transact(rules.roll, _dice(total, doubles))
        if given != OK and self._banker.game.pending:
            ui.pass_on(given)  # The same card answers the landing.

    def _reached(self, card: int, total: int, doubles: bool) -> Screen:
        name, (first, second) = token_name(self._banker.game.mover), _dice(total, doubles)
        asks = tr("{0} threw {1} and {1}?", name, first) if first == second else tr("{0} threw {1}?", name, total)
        hint = tr("Tap · Down: doubles") if may_be_either(total) and not doubles else tr("Tap, or OK: move here")
        screen = screens.deed_page(self._banker.game, self._banker.names, deed_number(card), hint, asks)
        screen.lead, screen.badge = asks, icons.SMALL_TOKENS[self._banker.game.mover]
        return screen

    def _menu_of_a_deed(self, total: int, doubles: bool) -> "Dialogue[tuple[int, bool]]":
        """Returns a card that was picked or NOTHING, and whether the throw was doubles."""
        entry = "pick"
        try:
            if may_be_either(total):
                entry = yield from self._ask_doubles(total, ("doubles", "no-doubles"), setup.entries((entry,)))
        except Cancel:
            return NOTHING, doubles
        if entry != "pick":
            return NOTHING, entry == "doubles"
        card = yield from setup.run(self._banker.unit, entry, (self._banker.game.mover,))
        return NOTHING if card is None else card, doubles
