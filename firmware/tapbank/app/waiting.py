"""The unfinished games of one kind: the last one, and the earlier ones that it replaced."""

from tapbank.app.rosters import describe, draw_players, is_unfinished
from tapbank.inputs import Cancel
from tapbank.store.earlier import DROPPED, KEPT, WAITS, EarlierGames, thinned
from tapbank.ui import menus
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Program
    from tapbank.engine.unit import Unit
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.canvas import Canvas

MENU_IDS = ["game-%d" % (at + 1) for at in range(KEPT)]


def _draw_game(canvas: "Canvas", players: "Sequence[int]", levels: int, line: str) -> None:
    draw_players(canvas, players, 33, levels)
    canvas.centre(line, 48, NORMAL)


class _Games(menus.Menu):
    def __init__(self, title: str, games: "Sequence[tuple[Sequence[int], int, str]]") -> None:
        super().__init__(title, [(entry, title) for entry in MENU_IDS[: len(games)]])
        self._games = games

    def screen(self) -> Screen:
        title = "%s: %d/%d" % (self.title, self.at + 1, len(self._games))
        return Screen(title, tr("OK: play on · Down: older"), _draw_game, *self._games[self.at])


def open_one(unit: "Unit", journal: "Journal", program: "Program", title: str) -> "Dialogue[None]":
    fate, earlier = WAITS if is_unfinished(journal, program) else DROPPED, EarlierGames(journal)
    heads: "list[Head | None]" = [journal.head.copy()] if fate == WAITS else []
    heads += [earlier.head(generation) for generation in earlier.waiting()]
    heads = thinned(heads, lambda head: bool(head and head.is_unplayed()))
    menu = _Games(title, [describe(program, head) or ((), 0, "") for head in heads])
    if heads:
        yield from menu.run(unit.ui)
    head = heads[menu.at] if heads else None
    if head is None:
        unit.ui.refuse(tr("The game could not be opened."))
        raise Cancel
    head.shelved = False
    earlier.leave(fate)
    yield from unit.storage.save(journal, head)
