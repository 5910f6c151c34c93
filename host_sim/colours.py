"""The bank cards' colours, and the ink that goes on a colour."""

DARK_INK = "#1b1f27"
LIGHT_INK = "#ffffff"

TOKEN_COLOURS = {
    "car": "#c62f35",
    "helicopter": "#1c7f48",
    "boat": "#2164c0",
    "jet": "#f4f4f0",
    "cat": "#f08c28",
    "dog": "#7a4f2e",
    "hat": "#6b3fa0",
    "duck": "#f7d038",
}


def ink_on(colour: str) -> str:
    """Returns the ink that reads best on a background written as `#rrggbb`."""
    red, green, blue = bytes.fromhex(colour[1:])
    return DARK_INK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else LIGHT_INK


def paint(colour: str) -> dict[str, str]:
    """Returns a colour with its ink, as the browser page takes them."""
    return {"colour": colour, "ink": ink_on(colour)}
