"""Starts the firmware and looks into it, like a debugger. Its answers are plain data, so that they can cross a pipe."""

import sys

import board_profile

from tapbank.supervisor import Supervisor
from tapbank.ui.canvas import Canvas
from tapbank.ui.fonts import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_texts: "list[tuple[str, int, int, int, int]]" = []  # on the canvas: text, left, right, baseline, ascent
_fixed: "dict[str, list[Any]]" = {}
_clear, _text = Canvas.clear, Canvas.text


def _watched_clear(canvas: Canvas) -> None:
    _texts.clear()
    _clear(canvas)


def _watched_text(canvas: Canvas, text: str, x: int, baseline: int, *font: bytes) -> int:
    end = _text(canvas, text, x, baseline, *font)
    if text:
        _texts.append((text, x, end, baseline, font[0][0] if font else SMALL[0]))
    return end


Canvas.clear = _watched_clear  # type: ignore[method-assign, assignment]
Canvas.text = _watched_text  # type: ignore[method-assign, assignment]
supervisor = Supervisor(board_profile)
step = supervisor.step


def look() -> "dict[str, Any] | None":
    unit = supervisor.unit
    if unit is None:
        return None
    ui, table = unit.ui, unit.table
    seen = {
        "texts": _texts,
        "frame": unit.canvas.frame.hex(),
        "menu": ui.menu and {"ids": ui.menu.ids, "at": ui.menu.at},
        "refused": ui.refused,
        "refusing": bool(ui.refusal),
        "resting": ui.resting,
        "moving": ui.moving,
        "notice": bool(ui.notices),
        "unsaved": ui.unsaved,
        "language": sys.modules["tapbank.ui.text"].language,
        "game": None,
    }
    if table is not None:
        head, debt = table.journal.head, getattr(table, "debt", None)
        seen["game"] = {
            "id": table.journal.game,
            "generation": head.generation,
            "entries": head.count(),
            "state": head.state.hex(),
            "setup": head.setup.hex(),
            "names": list(getattr(table, "names", ())),
            "debt": debt and [debt.payer, debt.owed],
        }
    return seen


def entry(index: int) -> "list[str] | None":
    """A journal entry of the game that is on: its note, and the states before and after."""
    assert supervisor.unit is not None
    found = supervisor.unit.table.journal.entry(index)
    return [part.hex() for part in found] if found else None


def edition() -> "Any":
    """The prices that a new game would have, or None for the published ones, and the names."""
    from tapbank import edition

    assert supervisor.unit is not None
    settings = supervisor.unit.memory.settings
    return edition.own(settings) or (None, edition.names(settings))


def fix(module: str, function: str, first_value: "Any", result: "Any") -> None:
    """Makes the next call of a function of chance return this; with `first_value`, the next that starts with it."""
    __import__(module)
    key = module + "." + function
    original = getattr(sys.modules[module], function)
    if original.__name__ != "fixed_or_free":
        waiting = _fixed[key] = []

        def fixed_or_free(*values: "Any") -> "Any":
            for at, (wanted, fixed) in enumerate(waiting):
                if wanted is None or wanted == values[0]:
                    del waiting[at]
                    return tuple(fixed) if isinstance(fixed, list) else fixed
            return original(*values)

        setattr(sys.modules[module], function, fixed_or_free)
    _fixed[key][:] = [old for old in _fixed[key] if old[0] != first_value] + [(first_value, result)]


def is_fixed(module: str, function: str) -> bool:
    return bool(_fixed.get(module + "." + function))


def run(code: str) -> "Any":
    """For tests: runs code beside the firmware, and returns what it leaves in `result`."""
    names = {"unit": supervisor.unit, "step": step, "result": None}
    exec(code, names)
    return names["result"]
