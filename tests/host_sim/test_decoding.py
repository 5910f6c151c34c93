"""A user's file gives the text that was typed, in every encoding that the manual lists."""

import pytest

from tapbank.host_sim.decoding import decode

UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
TEXT = "number,name,price\r\n1,Bjørn’s gate,60\r\n"


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["unmarked", "marked"])
def test_unicode_is_read_with_or_without_a_mark_and_padding(encoding, mark):
    for padding in ("", "\x1a", "\0", "\0" * 600):
        assert decode((mark + TEXT + padding).encode(encoding)) == (TEXT, False)


@pytest.mark.parametrize("text", [TEXT, "# blå\n", "Sacré-Cœur", "€ 5\n", "x" * 300_000 + "ø\n"], ids=range(5))
def test_windows_1252_is_read_and_reported_as_a_guess(text):
    for start, end in ((b"", b""), (b"", b"\0" * 7), (b"\xef\xbb\xbf", b"\x1a")):
        assert decode(start + text.encode("cp1252") + end) == (text, True)


@pytest.mark.parametrize("text", ["", "#", "# ø", "# → ²\n", "# ✓ “x”\n", "expect screen M₩\n", "# coding: cp1252 ø\n"])
def test_short_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode()) == (text, False)
