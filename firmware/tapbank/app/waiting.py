"""The unfinished games of one kind: the last one, and the earlier ones that it replaced."""

from tapbank import computers
from tapbank.inputs import Cancel
from tapbank.store.earlier import DROPPED, KEPT, WAITS, EarlierGames, thinned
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


def _describe(program: "Program", head: "Head | None") -> "tuple[Sequence[int], int, str] | None":
    try:
        if head:
            return program.waiting(head)
    except Exception:  # One bad game must not stand in the way of the others.
        pass
    return (), 0, tr("It may not open.")


def fate_of_the_last(journal: "Journal", program: "Program") -> int:
    """Returns what becomes of the saved game when another replaces it: it waits if it is unfinished."""
    return WAITS if journal.value and _describe(program, journal.value) else DROPPED


def open_one(unit: "Unit", journal: "Journal", program: "Program", title: str) -> "Dialogue[None]":
    fate, earlier = fate_of_the_last(journal, program), EarlierGames(journal)
    heads: "list[Head | None]" = [journal.head.copy()] if fate == WAITS else []
    heads += [earlier.head(generation) for generation in earlier.waiting()]
    heads = thinned(heads, lambda head: bool(head and head.is_unplayed()))
    menu = _Games(title, [_describe(program, head) or ((), 0, "") for head in heads])
    if heads:
        yield from menu.run(unit.ui)
    head = heads[menu.at] if heads else None
    if head is None:
        unit.ui.refuse(tr("The game could not be opened."))
        raise Cancel
    head.shelved = False
    earlier.leave(fate)
    yield from unit.storage.save(journal, head)
