"""Board profiles: which pin goes where. A profile looks like Python, but is read and never run."""

import ast
import os
import re
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tapbank.host_sim import decoding, paths
from tapbank.host_sim.errors import UserError, read_limited, suggestion
from tapbank.host_sim.profiles import pins

LARGEST = 100_000
_MOST_PROBLEMS = 12
_NAMES_A_PICO_2 = re.compile(r"(?<!\d)2+(?!\d)|2350|two|ii")  # and not "rp2040" or "128"


@dataclass(frozen=True)
class Profile:
    name: str
    board: str
    reader: dict[str, int]
    panel: dict[str, Any]  # pins, and perhaps its type
    buttons: dict[str, int]
    piezo: int
    led: int | str
    battery: dict[str, int]

    def module_source(self) -> str:
        """Returns the source that the firmware imports under the name `board_profile`."""
        return "".join(f"{setting} = {getattr(self, setting.lower())!r}\n" for setting in pins.SETTINGS)


def built_in() -> dict[str, Path]:
    return {path.stem.replace("_", "-"): path for path in sorted(paths.BOARDS.glob("[!_]*.py"))}


def load(name_or_path: str | Path = "pico") -> Profile:
    known, given = built_in(), str(name_or_path)
    name = given.strip().lower().replace("_", "-")
    if name in known:
        return parse(known[name].read_bytes(), name)
    path = Path(os.path.expanduser(given))  # noqa: PTH111 - Path.expanduser raises for an unknown user
    if not (path.suffix or len(path.parts) > 1 or os.path.isfile(path)):  # noqa: PTH113 - nor may this raise
        hint = f" Did you mean {near!r}?" if (near := _meant(name)) else ""
        raise UserError(
            f"There is no board {given[:80]!r}.{hint}\nGive one of {', '.join(known)}, or the path of your own profile."
        )
    return parse(read_limited(path, LARGEST, "profile"), path.stem, given)


def built_in_name(profile: Profile) -> str | None:
    """Returns the name of the built-in profile that has the same board and wiring, if there is one."""
    return next((name for name in built_in() if load(name).module_source() == profile.module_source()), None)


def usual(board: str) -> Profile:
    """Returns the profile for a board that is wired as the build guide says, with a 4-pin screen."""
    return load(board.removeprefix("RPI_"))


def _meant(mistyped: str) -> str | None:
    """Suggests a built-in profile, but only for the chip and the radio that were typed. Another would not work."""
    chip = "RP2350" if _NAMES_A_PICO_2.search(mistyped) else "RP2040"
    if chip == "RP2040" and re.search(r"pico[- ]?\d(?!040)", mistyped):  # It may be a slip for either chip.
        return None
    boards = {name: load(name).board for name in built_in()}
    alike = [name for name, board in boards.items() if pins.chip(board) == chip]
    return suggestion(mistyped, [name for name in alike if name.endswith("-w") == ("w" in mistyped.replace("two", ""))])


def parse(data: bytes, name: str, where: str = "") -> Profile:
    return from_values(_literals(_decoded(data), where or name), name, where)


def from_values(values: Mapping[str, Any], name: str, where: str = "") -> Profile:
    if problems := pins.problems(values):
        raise UserError("\n".join(f"{where or name}: {problem}" for problem in problems[:_MOST_PROBLEMS]))
    fields = {setting.lower(): value for setting, value in values.items()}
    for setting, part in values.items():
        if isinstance(part, dict):  # in one order, so that the same wiring always builds the same bytes
            fields[setting.lower()] = {key: part[key] for key in pins.keys_of(setting, part) if key in part}
    return Profile(name, **fields)


def _decoded(data: bytes) -> str:
    # A profile may have been pasted from a page or typed in a word processor.
    return decoding.decode(data, padding="\x1a")[0].translate(str.maketrans("\u00a0\u201c\u201d", ' ""', "\u200b"))


def _literals(text: str, where: str) -> dict[str, Any]:
    if "\0" in text:
        raise UserError(f"{where}: not a profile, but a binary file. Start from a copy of {paths.BOARDS / 'pico.py'}")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            statements = ast.parse(text).body
    except SyntaxError as error:
        raise UserError(f"{where}:{error.lineno or 1}: not a profile: {error.msg}") from error
    except (ValueError, RecursionError, MemoryError) as error:
        raise UserError(f"{where}: not a profile: it is nested too deeply") from error
    values: dict[str, Any] = {}
    for statement in statements:
        at = f"{where}:{statement.lineno}"
        match statement:
            case ast.Expr(ast.Constant(str())):
                pass
            case ast.Assign([ast.Name(setting)], value) | ast.AnnAssign(ast.Name(setting), _, ast.expr() as value):
                if setting in values:
                    raise UserError(f"{at}: {setting} is set twice")
                values[setting] = _literal(value, f"{at}: {setting}")
            case _:
                raise UserError(f"{at}: a profile is never run, so it may hold only lines such as PIEZO = 15")
    return values


def _literal(node: ast.expr, what: str) -> Any:
    try:
        value = ast.literal_eval(node)
        repr(value)  # fails on a number with thousands of digits
    except (ValueError, TypeError, RecursionError, MemoryError) as error:
        raise UserError(f"{what} must be written out: numbers and quoted names, with no sums or calls") from error
    if isinstance(node, ast.Dict) and len(node.keys) > len(value):
        keys = [ast.literal_eval(key) for key in node.keys if key]
        raise UserError(f"{what} has {next(key for key in value if keys.count(key) > 1)!r} twice")
    return value
