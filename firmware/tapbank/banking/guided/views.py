"""The dice on the screen, and receipts that tell of the move."""

from tapbank.banking.guided.turns import FINE, ROLL
from tapbank.banking.rules import actions, kinds
from tapbank.banking.rules.board import FREE_PARKING, SPACES
from tapbank.banking.views import screens, titles
from tapbank.banking.views.receipts import Receipt
from tapbank.engine.money import amounts
from tapbank.engine.money.amounts import FOOTNOTE, LINE
from tapbank.ui.dice import draw_die
from tapbank.ui.fonts import NORMAL, SMALL
from tapbank.ui.measure import width
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.guided.turns import GuidedGame
    from tapbank.engine.money.transactions import Note
    from tapbank.ui.canvas import Canvas


def _draw_roll(canvas: "Canvas", player: int, dice: "tuple[int, int]", place: str, news: str) -> None:
    amounts.party(canvas, player, 18)
    draw_die(canvas, dice[0], 46, 14, 4)
    draw_die(canvas, dice[1], 70, 14, 4)
    canvas.centre(place, LINE, NORMAL)
    canvas.centre(news, FOOTNOTE)


def _roll_title(player: int, game: "GuidedGame") -> str:
    return tr(ROLL.title, token_name(player), sum(game.dice))


def space_page(game: "GuidedGame", place: str, news: str, hint: str) -> Screen:
    return Screen(_roll_title(game.mover, game), hint, _draw_roll, game.mover, game.dice, place, news)


def _draw_deed(canvas: "Canvas", game: "GuidedGame", deed: int, news: str) -> None:
    with_dice = width(news, SMALL) <= 107
    screens.draw_deed(canvas, game, deed, "" if with_dice else news)
    if with_dice:
        draw_die(canvas, game.dice[0], 0, 46, 1)
        draw_die(canvas, game.dice[1], 10, 46, 1)
        canvas.place(news, 21, 128, FOOTNOTE, SMALL, 1)


def deed_page(game: "GuidedGame", names: "Sequence[str]", deed: int, news: str, hint: str) -> Screen:
    return Screen(titles.deed_title(names, deed), hint, _draw_deed, game, deed, news)


def _describe_move(
    note: "Note", before: "GuidedGame", after: "GuidedGame", names: "Sequence[str]"
) -> "tuple[str, str]":
    """Where the token goes, and what else happened on the way."""
    player = note.player
    if after.pending == FINE:
        return tr("No doubles"), tr("Third miss: pay {0}", money(actions.JAIL_FINE))
    if before.jail[player] and after.jail[player]:
        return tr("No doubles"), tr("Miss {0} of 3", after.jail[player] - 1)
    if after.jail[player]:
        third_double = before.doubles == 2 and after.dice[0] == after.dice[1]
        return tr("Go To Jail"), tr("Three doubles in a row") if third_double else tr("Move the token to jail")
    place = titles.space_name(names, after.at[player])
    gain = after.cash[player] - before.cash[player] + note.amount
    if before.jail[player]:
        if note.kind is ROLL and gain:
            return place, tr("Out of jail. Pot: +{0}", money(gain))
        return place, tr("Out of jail for {0}", money(note.amount)) if note.amount else tr("Out of jail!")
    if gain:
        on_parking = SPACES[after.at[player]] == FREE_PARKING
        return place, tr("Pot: +{0}", money(gain)) if on_parking else tr("GO: +{0}", money(gain))
    return place, tr("Doubles: roll again") if after.doubles else ""


class GuidedReceipt(Receipt):
    def __init__(self, note: "Note", before: "GuidedGame", after: "GuidedGame", names: "Sequence[str]") -> None:
        self._before, self._after = before, after
        super().__init__(note, before, after, names)

    def explain(self) -> None:
        super().explain()
        note = self.note
        if note.kind is ROLL:
            self.title = _roll_title(note.player, self._after)
        if note.kind in (ROLL, kinds.FINE):
            self.subject, self.detail = _describe_move(note, self._before, self._after, self.names)
        elif note.kind is kinds.LOCATION:
            self.detail = ""  # the deed has been chosen already

    def one_house_hint(self, level: int) -> str:
        return tr("House to {0} · OK: roll", level)

    def houses_hint(self) -> str:
        return ""

    def first_page(self, hint: str) -> Screen:
        if self.note.kind is ROLL:
            return Screen(self.title, hint, _draw_roll, self.note.player, self._after.dice, self.subject, self.detail)
        return super().first_page(hint)
