"""What never changes: the bank cards and each game's box, as the page draws them."""

from typing import Any

from tapbank import cards
from tapbank.host_sim import icons
from tapbank.host_sim.colours import TOKEN_COLOURS, paint
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.storage.data import SPARES
from tapbank.ui import lang
from tapbank.ui.text import TOKEN_TEXT


def _path(art: bytes) -> str:
    """Returns an icon's lit pixels as an SVG path."""
    rows = enumerate(art.decode().split("\n"))
    return "".join(f"M{x} {y}h1v1h-1z" for y, row in rows for x, pixel in enumerate(row) if pixel == "#")


def contents() -> dict[str, Any]:
    return {
        "tokens": [
            {"card": name, "english": english, "icon": _path(icon), **paint(TOKEN_COLOURS[name])}
            for name, english, icon in zip(cards.TOKENS, TOKEN_TEXT, icons.TOKENS, strict=True)
        ],
        "spares": [uid.hex().upper() for uid in SPARES],
        "languages": [{"code": code, "name": lang.name(code)} for code in lang.codes()],
        **{part: value for game in GAMES.values() for part, value in game.page.box().items()},
    }
