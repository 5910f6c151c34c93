"""The host speaks through the firmware's `tr`, `money` and `token_name`, from the same one file a language."""

import contextlib
import functools
import threading
from collections.abc import Iterator, Sequence

from tapbank.ui import lang, text

_ONE_AT_A_TIME = threading.RLock()  # the language is a global of `text`


@functools.cache
def _sections(code: str) -> tuple[str, ...]:
    """All of them: the host's own too, which no unit loads."""
    return tuple(dict.fromkeys(section for section, _, _ in lang.lines(code))) if code in lang.codes() else ()


@contextlib.contextmanager
def spoken(code: str, token_names: Sequence[str] = ()) -> Iterator[None]:
    """`token_names` are what the family calls its bank cards, by token; "" where a card has its own name."""
    with _ONE_AT_A_TIME:
        before = text.language, text.token_names
        text.use(code, _sections(code))
        text.token_names = token_names
        try:
            yield
        finally:
            text.use(before[0], _sections(before[0]))
            text.token_names = before[1]
