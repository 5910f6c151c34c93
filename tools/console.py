"""Output that no encoding can stop, such as the Windows-1252 of a pipe on Windows."""

import codecs
import io
import sys

_BRAILLE = range(0x2800, 0x2900)
_DRAWING = str.maketrans("─│╭╮╰╯▀▄█", "-|++++'.#")


def _plain(character: str) -> str:
    if ord(character) in _BRAILLE:
        return " ..::####"[(ord(character) - _BRAILLE.start).bit_count()]
    return character.translate(_DRAWING).encode("ascii", "backslashreplace").decode()


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_plain, error.object[error.start : error.end])), error.end


def accept_any_text() -> None:
    codecs.register_error("tapbank", _in_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="tapbank")
