"""The page's files, which `tapbank web` serves and `tapbank site` writes."""

from pathlib import Path

from tapbank.host_sim.games.money import panel as money_panel
from tapbank.host_sim.games.registry import GAMES

TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_GAME_FOLDERS = (money_panel.FOLDER, *(game.page.FOLDER for game in GAMES.values()))


def in_folders(*folders: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for folder in folders for path in folder.iterdir() if path.suffix in TYPES}


def by_name() -> dict[str, bytes]:
    """Two files are put together here: a module that exports each game's part of the page, and their styles."""
    files = in_folders(Path(__file__).with_name("page"), *_GAME_FOLDERS)
    exports = (f'export * as {name} from "./{game.page.FOLDER.parent.name}.js";\n' for name, game in GAMES.items())
    styles = (files.pop(f"{folder.parent.name}.css", b"") for folder in _GAME_FOLDERS)
    joined = {"games.js": "".join(exports).encode(), "games.css": b"".join(styles)}
    return files | joined
