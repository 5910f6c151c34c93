"""From a text file's bytes to its text, whichever editor saved it."""

import codecs

# UTF-32 comes first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def decode(data: bytes, errors: str = "strict") -> tuple[str, bool]:
    """The text, and whether Windows-1252 was guessed. Raises UnicodeDecodeError for damaged UTF-16 or UTF-32."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and data[:4].count(0) == 3:
        encoding = "utf-32-le" if data[0] else "utf-32-be"
    elif encoding == "utf-8" and data[:200].count(0) > len(data[:200]) / 4:
        encoding = "utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be"
    try:
        text, guessed = data.decode(encoding, errors), False
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise
        text, guessed = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace"), True
    return text.replace("\ufeff", "").rstrip("\0\x1a"), guessed
