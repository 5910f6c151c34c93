"""The build puts this module in place of `ui/lang`, and a number in place of each English text.

The number says where the text starts in a language's file, which stays in the flash. The latest texts are cached.
"""

from tapbank import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence

FILE = "/language_%s.mpy"  # never imported: it is a module so that tools treat it like the rest of a build
MARK = b"texts\0"  # a text's place in the file is counted from this mark
STRIDE = 4  # bytes, for each step of a number
LONGEST = 128  # bytes, with the zero that ends a text
_KEPT = 48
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
        loader.CACHE.clear()
        self._code, self._start = code, 0
        if sections:  # without any, a text is seldom asked for, so the file can wait
            self._open()

    def _open(self) -> None:
        self._file = loader.open_file(loader.package_folder() + FILE % self._code, "rb")
        self._start = self._file.read(LONGEST).index(MARK)

    def get(self, text: "int | str") -> str:
        """Reads a text from the flash into the cache, where `tr` looks before it calls this."""
        latest = loader.CACHE
        if not isinstance(text, int):
            return text
        if len(latest) == _KEPT:
            latest.clear()
        if not self._start:
            self._open()
        self._file.seek(self._start + text * STRIDE)
        data = self._file.read(LONGEST)
        latest[text] = found = data[: data.index(b"\0")].decode()
        return found
