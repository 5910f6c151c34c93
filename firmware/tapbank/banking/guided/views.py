"""The dice on the screen, and receipts that tell of the move."""

from tapbank import computers
from tapbank.banking.guided.rules import FINE, KINDS, ROLL
from tapbank.banking.rules import actions, kinds
from tapbank.banking.rules.board import FREE_PARKING, SPACES
from tapbank.banking.rules.state import OWN_DICE
from tapbank.banking.views import screens, wording
from tapbank.banking.views.receipts import UltimateReceipt
from tapbank.money.rules.house_rules import POT
from tapbank.money.rules.transactions import BANK
from tapbank.money.views import amounts, titles
from tapbank.money.views.amounts import AMOUNT, FOOTNOTE, LINE
from tapbank.money.views.screens import with_landing_hint
from tapbank.ui import icons
from tapbank.ui.dice import draw_die
from tapbank.ui.fonts import BIG, BOLD, NORMAL, SMALL
from tapbank.ui.measure import fitting, shortened, width
from tapbank.ui.screen import Screen
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.rules import GuidedGame
    from tapbank.money.rules.transactions import Note
    from tapbank.money.views.rows import Row
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas

# A hint has this many pixels.
BESIDE_BADGE = 115
BESIDE_WARNING = 74


def _draw_roll(canvas: "Canvas", player: int, game: "GuidedGame", place: str, news: str) -> None:
    canvas.mark_picture(13, 34)
    amounts.party(canvas, player, 18)
    if game.shown_dice():
        draw_die(canvas, game.dice[0], 46, 14, 4)
        draw_die(canvas, game.dice[1], 70, 14, 4)
    else:
        canvas.figure(str(sum(game.dice)), 36, 92, AMOUNT, BIG)
    canvas.centre(place if canvas.large else shortened(place, 128), LINE, NORMAL)
    canvas.centre(news, FOOTNOTE)


def _throws(game: "GuidedGame", player: int) -> bool:
    """Returns whether this player throws the box's dice. The unit's dice are rolled."""
    return bool(game.options & OWN_DICE) and not computers.level_of(game.computers, player)


def next_roll(game: "GuidedGame") -> str:
    return tr("{0} throws" if _throws(game, game.mover) else "OK: {0} rolls", token_name(game.mover))


def _roll_title(player: int, game: "GuidedGame") -> str:
    return tr("{0} throws {1}" if _throws(game, player) else ROLL.headline, token_name(player), sum(game.dice))


def _with_doubles(game: "GuidedGame", news: str) -> str:
    if not game.doubles or game.ended:
        return news
    again = tr("Throw again" if _throws(game, game.mover) else "Roll again")
    return fitting(128, (news or tr("Doubles")) + " · " + again, news)


def space_page(game: "GuidedGame", space: str, news: str, hint: str) -> Screen:
    place, title = tr("Move to {0}", space), _roll_title(game.mover, game)
    screen = Screen(title, hint, _draw_roll, game.mover, game, place, _with_doubles(game, news))
    screen.lead, screen.badge = place, icons.SMALL_TOKENS[game.mover]
    return screen


def _draw_cost(canvas: "Canvas", game: "GuidedGame", deed: int, baseline: int, font: bytes) -> None:
    """A rent stands between its payer and the owner, as on its receipt."""
    if game.owner(deed) in (BANK, game.mover):
        screens.draw_cost(canvas, game, deed, baseline, font)
        return
    top = max(13, baseline - 16)
    for who, x, arrow in ((game.mover, 0, 17), (game.owner(deed), 112, 106)):
        amounts.party(canvas, who, x, top)
        canvas.stamp(icons.ARROW, arrow, top + 3)
    canvas.figure(money(actions.cost_of_landing(game, deed)), 23, 105, baseline, font)


def _draw_deed(canvas: "Canvas", game: "GuidedGame", deed: int, move: str, news: str) -> None:
    status = screens.why_cheap(game, deed) or screens.ownership(game, deed)
    status = fitting(128, status + " · " + titles.colour(deed), status)
    if news and not canvas.large:  # The news takes a third line, so the amount is smaller.
        _draw_cost(canvas, game, deed, 26, BOLD)
        canvas.centre(status, 35)
        canvas.centre(move, LINE, NORMAL)
        canvas.centre(news, FOOTNOTE)
    else:
        _draw_cost(canvas, game, deed, AMOUNT, BIG)
        canvas.centre(move, LINE, NORMAL)
        canvas.centre(status + (news and " · " + news), FOOTNOTE)


def deed_page(game: "GuidedGame", names: "Sequence[str]", deed: int, rolled: bool, news: str) -> Screen:
    """`rolled` is false where a Location or an Event has led here."""
    name = token_name(game.mover)
    here = tr("{0}: move here", name)
    move = tr(
        "{0} threw {1}: move here" if _throws(game, game.mover) else "{0} rolled {1}: move here", name, sum(game.dice)
    )
    move = move if rolled else here
    screen = Screen(titles.deed_title(names, deed), "", _draw_deed, game, deed, move, _with_doubles(game, news))
    screen.lead, screen.badge = here, icons.SMALL_TOKENS[game.mover]
    with_landing_hint(screen, game.owner(deed) == BANK)
    if game.owner(deed) == game.mover:
        screen.hint = tr("Tap to raise the rent")
    return screen


def _describe_move(
    note: "Note", before: "GuidedGame", after: "GuidedGame", names: "Sequence[str]"
) -> "tuple[str, str]":
    """Says where the token goes, and what else happened on the way."""
    player = note.player
    if after.pending == FINE:
        return tr("No doubles"), tr("Third miss: pay {0}", money(actions.JAIL_FINE))
    if before.jail[player] and after.jail[player]:
        return tr("No doubles"), tr("Miss {0} of 3", after.jail[player] - 1)
    if after.jail[player]:
        third_double = before.doubles == 2 and after.dice[0] == after.dice[1]
        return tr("Go To Jail"), tr("Three doubles in a row") if third_double else tr("Move the token to jail")
    place = tr("Move to {0}", wording.space_name(names, after.at[player]))
    gain = after.cash[player] - before.cash[player] + note.amount
    if before.jail[player]:
        if SPACES[after.at[player]] == FREE_PARKING and POT.of(before) and before.pot + note.amount:
            pot = money(before.pot + note.amount)
            return place, tr("Fine paid. Pot: +{0}" if note.amount else "Out of jail. Pot: +{0}", pot)
        return place, tr("Out of jail for {0}", money(note.amount)) if note.amount else tr("Out of jail!")
    if gain:
        on_parking = SPACES[after.at[player]] == FREE_PARKING
        return place, tr("Pot: +{0}", money(gain)) if on_parking else tr("GO: +{0}", money(gain))
    return place, ""


class GuidedReceipt(UltimateReceipt):
    before: "GuidedGame"
    game: "GuidedGame"
    kinds = KINDS

    def why_no_undo(self) -> str:
        """A throw of own dice can be undone, since it may have been entered wrongly."""
        return "" if self.note.kind is ROLL and _throws(self.game, self.note.player) else super().why_no_undo()

    def tokens_to_move(self, undone: "GuidedGame", now: "GuidedGame") -> "list[Row]":
        rows: "list[Row]" = [
            tr("{0} to {1}", token_name(player), wording.space_name(self.names, now.at[player]))
            for player in now.players
            if undone.at[player] != now.at[player] and not now.jail[player]
        ]
        return rows + super().tokens_to_move(undone, now)

    def explain(self) -> None:
        super().explain()
        note = self.note
        if note.kind is ROLL:
            self.title = _roll_title(note.player, self.game)
        if note.kind in (ROLL, kinds.FINE):
            self.subject, self.detail = _describe_move(note, self.before, self.game, self.names)
        elif note.kind is kinds.LOCATION:
            self.detail = ""  # The deed has been chosen already.

    def footnote(self) -> str:
        """The footnote names the house to move, where the hint is taken by the offer to a jailed player."""
        if self.note.kind is kinds.FINE and not self.game.ended:
            return shortened(self.subject, 128)
        if not (self.one_house and self.game.jail[self.game.mover]):
            return super().footnote()
        level = self.game.level(self.note.deed)
        room = 127 - width(tr("{0}: level {1}", "", level), SMALL)
        return tr("{0}: level {1}", titles.street(self.names, self.note.deed, room), level)

    def one_house_hint(self, level: int) -> str:
        game = self.game
        rolls = " · " + next_roll(game)
        hints = tr("House to level {0}", level) + rolls, tr("Level {0}", level) + rolls
        return "" if game.jail[game.mover] else fitting(BESIDE_BADGE, *hints)

    def page(self, number: int) -> Screen:
        screen = super().page(number)
        if self.one_house:
            level = tr("Level {0}", self.game.level(self.note.deed))
            screen.brief = fitting(BESIDE_WARNING, level + " · " + token_name(self.game.mover), screen.brief)
        return screen

    def houses_hint(self) -> str:
        return ""

    def first_page(self) -> Screen:
        if self.note.kind is not ROLL:
            return super().first_page()
        news = _with_doubles(self.game, self.detail)
        screen = Screen(self.title, "", _draw_roll, self.note.player, self.game, self.subject, news)
        screen.lead = self.subject
        return screen
