"""What never changes: the cards' faces and the board's spaces, as the page draws them."""

from typing import Any

from tapbank import cards
from tapbank.banking import board, words
from tapbank.host_sim import faces
from tapbank.ui import icons


def _paint(colour: str) -> dict[str, str]:
    return {"colour": colour, "ink": faces.ink_on(colour)}


def _path(art: bytes) -> str:
    """An icon's lit pixels as an SVG path."""
    rows = enumerate(art.decode().split("\n"))
    return "".join(f"M{x} {y}h1v1h-1z" for y, row in rows for x, pixel in enumerate(row) if pixel == "#")


def contents() -> dict[str, Any]:
    return {
        "tokens": [
            {"card": name, "name": name.capitalize(), "icon": _path(icon), **_paint(faces.TOKEN_COLOURS[name])}
            for name, icon in zip(cards.TOKENS, icons.TOKENS, strict=True)
        ],
        "groups": [
            {"name": name.replace("-", " "), "deeds": deeds, **_paint(faces.GROUP_COLOURS[name])}
            for name, deeds in zip(board.GROUP_NAMES, board.GROUPS, strict=True)
        ],
        "events": [
            {"card": f"event {name}", "name": title, "brief": words.EFFECT_TEXT[effect], "text": faces.EFFECTS[effect]}
            | _paint(faces.EVENT_COLOUR)
            for name, title, effect in cards.EVENTS
        ],
        "spaces": [space if space > 0 else words.SPACE_TEXT[space].removesuffix(" space") for space in board.SPACES],
    }
