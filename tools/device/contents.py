"""Says which files go on a board, and which of the files that are there already are Tapbank's."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from tapbank.host_sim import profiles
from tapbank.host_sim.profiles import Profile, libraries
from tapbank.tools.commands import options

MAIN = "main.py"
PROFILE, EDITION = "board_profile", "own_edition"
_PACKAGE = "tapbank"


def edition_modules(edition: Path | None) -> dict[str, str]:
    modules = options.added_modules(profiles.load(), edition)
    del modules[PROFILE]
    return modules


def profile_modules(profile: Profile) -> dict[str, str]:
    """Returns the sources of the profile and its libraries. A real Pico gets those from micropython-lib's index."""
    return libraries.modules_for(profile, by_mip=True)


def module_of(path: str) -> str:
    """Returns the top-level module or package that a path belongs to. `lib` is where mip installs."""
    return path.removeprefix("lib/").partition("/")[0].removesuffix(".mpy").removesuffix(".py")


def places(files: Mapping[str, bytes]) -> list[str]:
    """Lists the files and folders where any version of Tapbank can have put something."""
    names = {module_of(path) for path in files if path != MAIN} | {_PACKAGE, PROFILE, EDITION, libraries.SSD1306}
    return [f"{folder}{name}{end}" for name in sorted(names) for folder in ("", "lib/") for end in ("", ".py", ".mpy")]


def stale(present: Iterable[str], files: Mapping[str, bytes], read: Callable[[str], bytes]) -> list[str]:
    """Lists Tapbank's modules that are present but not among `files`. `present` is what was found in `places`."""

    def ours(path: str) -> bool:
        return module_of(path) != libraries.SSD1306 or libraries.MARK.encode() in read(path)

    ours_by_name = (path for path in present if path.endswith((".py", ".mpy")) or "tapbank/ui/lang/" in path)
    return sorted(path for path in ours_by_name if path not in files and ours(path))


def starts_tapbank(main: bytes) -> bool:
    """Tells whether a main.py is Tapbank's, of any version."""
    return PROFILE.encode() in main and _PACKAGE.encode() in main
