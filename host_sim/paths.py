"""Where the firmware's files are, in a checkout and in an installed package alike."""

from pathlib import Path

import tapbank
import tapbank.boards

PACKAGE = Path(tapbank.__file__).parent
BOARDS = Path(tapbank.boards.__file__).parent
HOST_SIM = Path(__file__).parent
ONBOARD = HOST_SIM / "bench" / "onboard"
_INSTALLED = HOST_SIM.parent == PACKAGE
MAIN = (PACKAGE / "firmware" if _INSTALLED else PACKAGE.parent) / "main.py"
_HOST_ONLY = ("boards", "firmware", "host_sim", "tools")


def firmware_modules() -> dict[str, Path]:
    """Returns the sources of the package that goes on the Pico, by a path such as `tapbank/ui/canvas.py`."""
    found = ((path.relative_to(PACKAGE), path) for path in sorted(PACKAGE.rglob("*.py")))
    return {f"tapbank/{name.as_posix()}": path for name, path in found if name.parts[0] not in _HOST_ONLY}


def firmware_files() -> dict[str, Path]:
    """Returns the firmware's modules and its language files, by path."""
    languages = sorted((PACKAGE / "ui" / "lang").glob("*.txt"))
    return firmware_modules() | {f"tapbank/ui/lang/{path.name}": path for path in languages}


def cache() -> Path:
    """Returns the folder for what is downloaded once."""
    import platformdirs  # The site lacks it, and needs no cache.

    return platformdirs.user_cache_path("tapbank", ensure_exists=True)
