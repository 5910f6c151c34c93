"""Prints `doctor`'s findings as they come, and counts the faults."""

from collections.abc import Callable


class Report:
    def __init__(self, say: Callable[[str], object]) -> None:
        self._say = say
        self.faults = 0

    def _line(self, mark: str, part: str, text: str) -> None:
        # Some of the text comes from the board, and must not steer the terminal.
        shown = "".join(letter if letter.isprintable() else "?" for letter in text)
        self._say(f"{mark:<6}{part:<12}{shown}")

    def fine(self, part: str, found: str) -> None:
        self._line("ok", part, found)

    def note(self, part: str, text: str) -> None:
        self._line("", part, text)

    def fault(self, part: str, found: str, cure: str) -> None:
        self.faults += 1
        self._line("FAULT", part, found)
        self._line("", "", cure)
