"""Brings the firmware on a board up to date. Its data folder is never touched."""

import dataclasses
import functools
import itertools
from collections.abc import Callable, Mapping

from tapbank.host_sim import profiles
from tapbank.host_sim.downloads import sha256
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.profiles import Profile, libraries, pins
from tapbank.tools.device import contents, pico
from tapbank.tools.device.contents import MAIN, PROFILE
from tapbank.tools.device.hardware import Model

# This stands in for main.py while modules are being changed, so that a mix of two versions never runs.
UNFINISHED = b'print("Tapbank: the update was interrupted. Run `tapbank flash` again.")\n'
_READ_PROFILE = f"""\
sys.modules.pop({PROFILE!r}, None)
sys.path.insert(0, _where)
try: _p = __import__({PROFILE!r})
finally: sys.path.pop(0)
print({{k: getattr(_p, k) for k in {pins.SETTINGS!r} if hasattr(_p, k)}})
"""
Say = Callable[[str], object]


def find_module(board: pico.Board, name: str) -> str | None:
    """Returns the file from which the board would import a module, if it has one."""
    found = (f"{folder}{name}{end}" for folder in ("", "lib/") for end in (".py", ".mpy"))
    return next((path for path in found if board.exists(path)), None)


def choose_profile(board: pico.Board, model: Model | None, asked: Profile | None, say: Say) -> Profile:
    """Returns the profile that was asked for, or else the one on the board, or else the usual one for its model."""
    if board.platform not in ("rp2", "linux", "darwin"):
        raise UserError(f"The board on {board.port} is no Raspberry Pi Pico, but: {board.machine}")
    profile = asked or _installed_profile(board, say)
    if profile is None:
        if model is None and board.platform == "rp2":
            raise UserError(f"There is no profile for a {board.machine}. Write one, and name it with --board.")
        profile = profiles.usual(model.board if model else "RPI_PICO")
        say(f"Using the profile {profile.name}. For other wiring or a 7-pin screen, give --board.")
    if model is None or profile.board == model.board:
        return profile
    mismatch = f"The profile {profile.name} is for a {pins.BOARDS[profile.board]}, but the board on {board.port}"
    has_radio = model.board != pins.without_radio(model.board)
    if not pins.runs(profile.board, model.image) or (asked and has_radio):
        verb = "is" if model.board != model.image else "runs the MicroPython of"
        raise UserError(
            f"{mismatch} {verb} a {pins.BOARDS[model.board]}. Nothing was copied. "
            f"Name the right profile with --board, such as {profiles.usual(model.board).name}."
        )
    # The unit plays with this profile, and only one measurement speaks against it.
    harm = "cannot measure its cells" if has_radio else "keeps its LED lit"
    say(f"{mismatch} seems to be a {pins.BOARDS[model.board]}, which then {harm}. --board changes the profile.")
    return profile


def _installed_profile(board: pico.Board, say: Say) -> Profile | None:
    path = find_module(board, PROFILE)
    if path is None:
        return None
    if path.endswith(".py"):
        profile = profiles.parse(board.read(path), PROFILE, f"{path} on the board")
    else:
        try:
            values = board.ask(f"_where = {path.rpartition('/')[0]!r}\n{_READ_PROFILE}")[-1]
        except pico.BoardError:
            values = {}
        if pins.problems(values):
            say(f"The board's {path} is damaged, so it is replaced.")
            return None
        profile = profiles.from_values(values, PROFILE)
    name = profiles.built_in_name(profile)
    say(f"Keeping the profile {name}." if name else "Keeping your own profile, which is on the board.")
    return dataclasses.replace(profile, name=name or "on the board")


@dataclasses.dataclass(frozen=True)
class Plan:
    copy: dict[str, bytes]  # these are copied in order, and main.py comes last
    remove: list[str]
    set_aside: list[str]  # the user's own files, which are in the way


def plan(board: pico.Board, files: Mapping[str, bytes], keep: set[str]) -> Plan:
    """Works out what must change for the board to hold `files`. The modules in `keep` stay as they are."""
    present = board.digests(MAIN, *contents.places(files))
    changed = [path for path, data in files.items() if present.get(path) != sha256(data)]
    changed = [path for path in changed if contents.module_of(path) not in keep]
    remove = contents.stale(present.keys() - {MAIN}, files, board.read)
    remove = [path for path in remove if contents.module_of(path) not in keep]
    set_aside = [path for path in remove if path == f"{PROFILE}.py"]
    remove = [path for path in remove if path not in set_aside]
    if MAIN in changed and MAIN in present:
        main = board.read(MAIN)
        if main.strip() and main != UNFINISHED and not contents.starts_tapbank(main):
            set_aside.append(MAIN)
    if library := next((path for path in files if contents.module_of(path) == libraries.SSD1306), None):
        theirs = (path for path in (library, library.removesuffix(".mpy") + ".py") if path in present)
        set_aside += [path for path in theirs if libraries.MARK.encode() not in board.read(path)]
    if not (changed or remove or set_aside):
        return Plan({}, [], [])
    # The profile and the edition go first, so that a second try finds them even if their flags are left out.
    order = sorted({*changed, MAIN}, key=lambda path: (path == MAIN, "/" in path, path))
    return Plan({path: files[path] for path in order}, remove, set_aside)


def carry_out(board: pico.Board, work: Plan, say: Say, advance: Callable[[str, int], object]) -> None:
    """Changes the board's files. `advance` is told each file's path, and how many more of its bytes have gone."""

    def set_aside(path: str) -> None:
        names = (f"{path}.bak{number or ''}" for number in itertools.count())
        board.rename(path, spare := next(name for name in names if not board.exists(name)))
        say(f"The board's own {path} is kept as {spare}.")

    if MAIN in work.set_aside:
        set_aside(MAIN)
    board.write(MAIN, UNFINISHED)
    for path in sorted(set(work.set_aside) - {MAIN}):
        set_aside(path)
    for path in work.remove:
        board.remove(path)
    for folder in {"lib/" * path.startswith("lib/") + contents.module_of(path) for path in work.remove}:
        board.remove_empty_folders(folder)  # an empty package would still shadow a module
    for path, data in work.copy.items():
        board.write(path, data, functools.partial(advance, path))
