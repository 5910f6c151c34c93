"""From a script's bytes to its lines, all checked before any runs."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from tapbank.host_sim import decoding
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.language import Saying
from tapbank.host_sim.script.grammar import GRAMMARS
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.script.words import BadLine, Command, Grammar, Words

LARGEST_SCRIPT = 5_000_000
_LONGEST_LINE = 2000
_UNFINISHED = "…"  # This is no valid word, so its refusal lists the words that are valid.
_WORD = re.compile(r'\s*(?:["“”]([^"“”]*)["“”]|(#.*)|([^\s"“”#]+)|(\S))')
_BETWEEN_SEMICOLONS = re.compile(r'(?:["“”][^"“”]*["“”]|#.*|[^;])+')  # Quotes and comments keep theirs.
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


@dataclass(frozen=True)
class Line:
    number: int
    text: str  # The text leaves out the line's comment.
    command: Command
    values: tuple[Any, ...]

    def run(self, player: Player) -> None:
        self.command.run(player, *self.values)


class BadScript(UserError):
    """A line that cannot be read, or that names a file which cannot be written."""

    def __init__(self, name: str, number: int, cause: object, lines_before: Sequence[Line] = ()) -> None:
        super().__init__(Saying("{0}:{1}: {2}", name, number, str(cause)))
        self.name, self.number, self.cause, self.lines_before = name, number, cause, lines_before


def _split(text: str) -> tuple[list[str], str]:
    """Returns a line's words, and its text before any comment."""
    if text.lstrip().startswith("#"):
        return [], ""
    if len(text) > _LONGEST_LINE:
        raise BadLine(f"the line is too long: the limit is {_LONGEST_LINE} characters")
    words: list[str] = []
    for found in _WORD.finditer(text.rstrip()):
        quoted, comment, plain, stray = found.groups()
        if stray:
            raise BadLine("a quote is not closed")
        if comment:
            return words, text[: found.start()].strip()
        words.append(plain or quoted)
    return words, text.strip()


def _read(words: list[str]) -> tuple[Command, tuple[Any, ...]]:
    line = Words(words)
    branches: list[Grammar | Command] = list(GRAMMARS)
    what = "a command"
    while grammars := [branch for branch in branches if not isinstance(branch, Command)]:
        word = line.one_of(what, dict.fromkeys(word for grammar in grammars for word in grammar))
        branches = [grammar[word] for grammar in grammars if word in grammar]
        what = f"a word after '{word}'"
    start = line.at
    failures: list[tuple[int, BadLine]] = []
    for command in branches:
        assert isinstance(command, Command)
        line.at = start
        try:
            values = tuple(kind(line) for kind in command.kinds)
            line.end()
            return command, values
        except BadLine as failure:
            failures.append((line.at, failure))
    furthest = [failure for at, failure in failures if at == max(at for at, _ in failures)]
    if len(furthest) == 1:
        raise furthest[0]
    expected = [word for failure in furthest for word in failure.expected]
    raise BadLine("; or ".join(dict.fromkeys(map(str, furthest))), expected)


def parse_line(text: str, number: int = 1) -> Line | None:
    """Parses one line, or raises BadLine. Returns None for a blank line or a comment."""
    words, bare = _split(text)
    return Line(number, bare, *_read(words)) if words else None


def from_words(words: list[str], number: int = 1) -> Line:
    """Parses a line that is already in words, in which no character is special. Raises BadLine."""
    return Line(number, " ".join(words), *_read(words))


def next_words(text: str) -> list[str]:
    """Returns the words that may follow the whole words of a line, for completion."""
    try:
        _read([*_split(text)[0], _UNFINISHED])
    except BadLine as failure:
        if _UNFINISHED in str(failure):
            return list(dict.fromkeys(failure.expected))
    return []


def too_large(name: str) -> Saying:
    return Saying("{0}: too large: a script may be {1} MB at most", name, LARGEST_SCRIPT // 10**6)


def parse(data: bytes, name: str) -> list[Line]:
    if len(data) > LARGEST_SCRIPT:
        raise UserError(too_large(name))
    text, _ = decoding.decode(data, padding="\x1a")  # A script that ends in NULs may have lost its last checks.
    return _parse(text, name, lambda row: [row])


def parse_text(text: str, name: str) -> list[Line]:
    """Parses a script that stands in a program. There a semicolon may also part two commands."""
    if len(text) > LARGEST_SCRIPT:
        raise UserError(too_large(name))
    return _parse(text.removeprefix("\ufeff"), name, _BETWEEN_SEMICOLONS.findall)


def _parse(text: str, name: str, commands_in: Callable[[str], list[str]]) -> list[Line]:
    if found := _BINARY.search(text):
        number = text.count("\n", 0, found.start()) + 1
        raise BadScript(name, number, f"a binary file, not a script (it holds the control character {found[0]!r})")
    lines: list[Line] = []
    known: dict[str, Line | None] = {}  # Scripts repeat themselves, so this cache checks a long script quickly.
    for number, row in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        for part in commands_in(row):
            try:
                line = known[part] if part in known else known.setdefault(part, parse_line(part))
            except BadLine as error:
                raise BadScript(name, number, error, lines) from None
            if line:
                lines.append(Line(number, line.text, line.command, line.values))
    return lines
