"""What the build puts in place of `ui/lang`. There the code has a number in place of each English text."""

from tapbank.loader import Feature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    # A section is its number, and its bytes: where each text starts and the last one ends, and then the texts.
    Sections = dict[str, tuple[int, bytes]]

MODULE = "tapbank.language_"  # and the code
PLACE_BITS = 10  # of a text's number. The rest is its section's
LANGUAGES: "tuple[tuple[str, str, str], ...]" = ()  # the build fills in each code, name and thousands separator


def _row(code: str) -> "tuple[str, str, str]":
    return [row for row in LANGUAGES if row[0] == code][0]


def codes() -> "list[str]":
    return [row[0] for row in LANGUAGES]


def name(code: str) -> str:
    return _row(code)[1]


class Texts:
    def __init__(self, code: str, sections: "Sequence[str]") -> None:
        self.thousands = _row(code)[2]
        self._sections: "dict[int, bytes]" = {}
        if sections:
            file: "Feature[Sections]" = Feature(MODULE + code, "SECTIONS")
            with file as every:
                self._sections = dict([every[section] for section in sections])  # noqa: C404

    def get(self, text: "int | str") -> str:
        if not isinstance(text, int):
            return text
        data, at = self._sections[text >> PLACE_BITS], (text & (1 << PLACE_BITS) - 1) * 2
        return data[data[at] | data[at + 1] << 8 : data[at + 2] | data[at + 3] << 8].decode()
