"""Who plays in a lobby or in a saved game, and how they are shown."""

from tapbank import computers
from tapbank.ui import icons
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Program
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Sequence
    from tapbank.ui.canvas import Canvas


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


def describe(program: "Program", head: "Head | None") -> "tuple[Sequence[int], int, str] | None":
    try:
        if head:
            return program.waiting(head)
    except Exception:  # One bad game must not stand in the way of the others.
        pass
    return (), 0, tr("It may not open.")


def is_unfinished(journal: "Journal", program: "Program") -> bool:
    return bool(journal.value and describe(program, journal.value))
