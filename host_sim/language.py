"""The host translates with the firmware's `tr`, `money` and `token_name`, from the same language files."""

import contextlib
import functools
import threading
from collections.abc import Iterator, Sequence

from tapbank.ui import lang, text

_ONE_AT_A_TIME = threading.RLock()  # the language is a global of `text`


@functools.cache
def _sections(code: str) -> tuple[str, ...]:
    """Returns all of a language's sections, with the host's own, which no unit loads."""
    return tuple(dict.fromkeys(section for section, _, _ in lang.lines(code))) if code in lang.codes() else ()


@contextlib.contextmanager
def spoken(code: str, token_names: Sequence[str] = ()) -> Iterator[None]:
    """Makes `tr` speak a language within the block.

    `token_names` are what the family calls its bank cards, by token, with "" where a card has its own name.
    """
    with _ONE_AT_A_TIME:
        before = text.language, text.token_names
        text.use(code, _sections(code))
        text.token_names = token_names
        try:
            yield
        finally:
            text.use(before[0], _sections(before[0]))
            text.token_names = before[1]


@contextlib.contextmanager
def in_money(sign: str) -> Iterator[None]:
    """Makes `money` write this sign within the block."""
    with _ONE_AT_A_TIME:
        before = text.sign
        text.use_sign(sign)
        try:
            yield
        finally:
            text.sign = before


@functools.cache
def texts(code: str) -> dict[str, str]:
    """Returns a language's translations, keyed by their English."""
    return {english: own for section, english, own in lang.lines(code) if section} if code in lang.codes() else {}


class Saying(str):
    """A message in English, for a terminal, that the page can have in the unit's language too."""

    english: str
    values: tuple[object, ...]

    def __new__(cls, english: str, *values: object) -> "Saying":
        saying = super().__new__(cls, english.format(*values))
        saying.english, saying.values = english, values
        return saying


def translated(message: object, code: str) -> str:
    """Translates a Saying, or an error that was raised with a Saying. Any other message stays as it is."""
    if isinstance(message, Exception) and len(message.args) == 1:
        message = message.args[0]
    if not isinstance(message, Saying):
        return str(message)
    return texts(code).get(message.english, message.english).format(*(translated(one, code) for one in message.values))
