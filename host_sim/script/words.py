"""Reading the words of a script line. A kind of argument takes words from a line, and can list what would fit."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from tapbank import cards, inputs
from tapbank.host_sim.errors import suggestion

LONGEST_WAIT_MS = 3_600_000


class BadLine(Exception):
    """A script's line cannot be read. `expected` lists the words that could stand there, for completion."""

    def __init__(self, message: str, expected: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.expected = list(expected)


def shown(word: str) -> str:
    return repr(word if len(word) <= 40 else word[:40] + "...")


class Words:
    def __init__(self, words: list[str]) -> None:
        self._words = words
        self.at = 0

    def __bool__(self) -> bool:
        return self.at < len(self._words)

    def peek(self) -> str:
        return self._words[self.at].lower() if self else ""

    def raw(self, what: str, examples: Iterable[str] = ()) -> str:
        if not self:
            raise BadLine(f"{what} is missing", examples)
        self.at += 1
        return self._words[self.at - 1]

    def one_of(self, what: str, valid: Iterable[str]) -> str:
        valid = list(valid)
        listed = ", ".join(valid[:8]) + (", ..." if len(valid) > 8 else "")
        word = self.raw(f"{what} ({listed})", valid).lower()
        if word not in valid:
            near = suggestion(word, valid)
            hint = f"did you mean '{near}'?" if near else f"give one of {', '.join(valid)}"
            raise BadLine(f"{shown(word)} is not {what}; {hint}", valid)
        return word

    def number(self, what: str, low: int, high: int) -> int:
        examples = [str(value) for value in range(low, high + 1)] if high - low < 40 else []
        word = self.raw(what, examples)
        if not re.fullmatch(r"-?[0-9]{1,20}", word) or not low <= int(word) <= high:
            raise BadLine(f"{what} must be a whole number from {low} to {high}, not {shown(word)}", examples)
        return int(word)

    def end(self) -> None:
        if self:
            raise BadLine(f"{shown(self.peek())} is one word too many")


Kind = Callable[[Words], Any]


@dataclass(frozen=True)
class Command:
    """A command reads one value for each of its kinds of argument, and passes them to `run(player, *values)`."""

    run: Callable[..., None]
    kinds: tuple[Kind, ...] = ()


Grammar = Mapping[str, "Command | Grammar"]


def number(what: str, low: int, high: int) -> Kind:
    return lambda words: words.number(what, low, high)


def token(words: Words) -> int:
    return cards.TOKENS.index(words.one_of("a bank card", cards.TOKENS))


def tokens(words: Words) -> list[int]:
    found = [token(words)]
    while words:
        found.append(token(words))
    return found


def button(words: Words) -> str:
    return words.one_of("a button", inputs.BUTTONS)


def uid(words: Words) -> bytes:
    text = words.raw("a UID")
    if not re.fullmatch(r"[0-9a-fA-F]*", text) or len(text) not in (8, 14, 20):
        raise BadLine(f"a UID is 4, 7 or 10 bytes in hex, such as 04A1B2C3D4E5F6, not {shown(text)}")
    return bytes.fromhex(text)


def duration(words: Words) -> float:
    """Reads a time such as `10s`, and returns it in milliseconds."""
    word = words.raw("a time, such as 10s or 250ms,", ("10s", "250ms")).lower()
    if words.peek() in ("s", "ms"):
        word += words.raw("a unit").lower()
    found = re.fullmatch(r"([0-9]{1,30}(?:\.[0-9]{1,6})?)(s|ms)", word)
    if not found:
        raise BadLine(f"{shown(word)} is not a time; write it like 10s or 250ms")
    ms = float(found[1]) * (1000 if found[2] == "s" else 1)
    if ms > LONGEST_WAIT_MS:
        raise BadLine(f"{word} is too long: the limit is an hour (3600s)")
    return ms
