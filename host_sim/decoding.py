"""Turns a user's file into text, whichever editor saved it."""

_GUESS = "cp1252"
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")


def decode(data: bytes, padding: str = "\0\x1a") -> tuple[str, bool]:
    """Returns the text without any `padding` at its end, and whether Windows-1252 was guessed.

    A binary file keeps its control characters, so that the caller can say where they are.
    """
    import chardet  # Importing it would slow the site's start.

    unpadded = len(data.rstrip(padding.encode())) or 1
    found = chardet.detect(data, max_bytes=unpadded, include_encodings=(*_ENCODINGS, _GUESS), compat_names=False)
    text = data.decode(found["encoding"] or "utf-8", "replace")
    return text.removeprefix("ï»¿").replace("\ufeff", "").rstrip(padding), found["encoding"] == _GUESS
