"""How much room text takes."""

from tapbank.loops import run_text
from tapbank.ui.fonts import BOLD, NORMAL, SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence


def width(text: str, font: bytes) -> int:
    data = text.encode()
    return run_text(data, font, data, len(data), 0, 64) if data else 0


def can_draw(character: str, font: bytes = SMALL) -> bool:
    return " " <= character <= "\xff" and width(character, font) > 0


def boldest(text: str) -> bytes:
    """Returns the bold font if it can draw the text. It has few accents, which a family's name may need."""
    return BOLD if all(can_draw(character, BOLD) for character in text) else NORMAL


def with_short_names(text: str, room: int, names: "Sequence[str]") -> str:
    """Returns the text with these names in it cut as short as it takes to fit in the small font."""
    short = text
    for length in range(6, 0, -1):
        if width(short, SMALL) > room:
            short = text
            for name in names:
                if len(name) > length + 1:
                    short = short.replace(name, name[:length] + ".")
    return short


def fitting(room: int, *texts: str) -> str:
    """Returns the first text that fits in the small font, or else the last."""
    for text in texts:
        if width(text, SMALL) <= room:
            break
    return text


def shortened(text: str, room: int) -> str:
    """Returns the text, cut to fit in the small font. The last word becomes an initial, or the cut comes earlier."""
    needed = width(text, SMALL)
    if needed <= room:
        return text
    length = len(text) * room // needed + 1
    while length and width(text[:length].rstrip() + ".", SMALL) > room:
        length -= 1
    last_word = text.rfind(" ") + 1
    return text[: min(length, last_word + 1) if last_word else length].rstrip(" .,") + "."


def wrap(text: str, font: bytes, room: int) -> "list[str]":
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = line + " " + word if line else word
            if line and width(longer, font) > room:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return lines
