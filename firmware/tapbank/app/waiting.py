"""The unfinished games of one kind: the last one, and the earlier ones that it replaced."""

from tapbank import computers
from tapbank.inputs import Cancel
from tapbank.store.earlier import KEPT
from tapbank.ui import icons, menus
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


def draw_players(canvas: "Canvas", players: "Sequence[int]", bottom: int, levels: int = 0) -> None:
    """An easy computer stands on a line of dots, and a hard one on a solid line."""
    size, tokens = (16, icons.TOKENS) if len(players) < 7 else (11, icons.SMALL_TOKENS)
    shown = [tokens[token] for token in players] or [icons.CARD]
    pitch = min(24, 128 // len(shown))
    left = (128 - pitch * (len(shown) - 1) - size) // 2
    canvas.mark_picture(12, bottom + 3)
    for at, art in enumerate(shown):
        canvas.stamp(art, left + at * pitch, bottom + 1 - size)
        level = computers.level_of(levels, players[at]) if players else 0
        for x in range(0, size * bool(level), 3 - level):
            canvas.pixel(left + at * pitch + x, bottom + (size == 11), 1)


def _draw_game(canvas: "Canvas", players: "Sequence[int]", line: str) -> None:
    draw_players(canvas, players, 33)
    canvas.centre(line, 48, NORMAL)


class _Games(menus.Menu):
    def __init__(self, title: str, games: "Sequence[tuple[Sequence[int], str]]") -> None:
        super().__init__(title, [(entry, title) for entry in MENU_IDS[: len(games)]])
        self._games = games

    def screen(self) -> Screen:
        title = "%s: %d/%d" % (self.title, self.at + 1, len(self._games))
        return Screen(title, tr("OK: play on · Down: older"), _draw_game, *self._games[self.at])


class Waiting:
    def __init__(self, unit: "Unit", journal: "Journal", program: "Program") -> None:
        self._unit = unit
        self._journal = journal
        self._program = program
        self._unfinished = bool(journal.value and self._describe(journal.value))
        self._list()

    def _list(self) -> None:
        """Lists the unfinished games in `generations`, the latest first."""
        last = [self._journal.head.generation] if self._unfinished else []
        self.generations = (last + self._journal.earlier_generations())[:KEPT]

    def _describe(self, head: "Head | None") -> "tuple[Sequence[int], str] | None":
        try:
            if head:
                return self._program.waiting(head)
        except Exception:  # One bad game must not stand in the way of the others.
            pass
        return (), tr("It may not open.")

    def replace(self, head: "Head") -> "Dialogue[None]":
        """Saves the game that is to be on, and keeps the last one if it is unfinished."""
        self._journal.leave(self._unfinished)
        return self._unit.storage.save(self._journal, head)

    def open_one(self, title: str) -> "Dialogue[None]":
        journal, last = self._journal, self._journal.value
        self._list()
        heads = [
            last.copy() if last and last.generation == generation else journal.earlier_head(generation)
            for generation in self.generations
        ]
        menu = _Games(title, [self._describe(head) or ((), "") for head in heads])
        if heads:
            yield from menu.run(self._unit.ui)
        head = heads[menu.at] if heads else None
        if head is None:
            self._unit.ui.refuse(tr("The game could not be opened."))
            raise Cancel
        head.shelved = False
        yield from self.replace(head)
