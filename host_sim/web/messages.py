"""What a page may ask for. Anything else is refused before it comes near the unit."""

import json
from dataclasses import dataclass

from tapbank import inputs
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import parser
from tapbank.host_sim.script.parser import Line
from tapbank.host_sim.script.words import BadLine
from tapbank.ui import lang

LONGEST_MESSAGE = 1000
_BY_HAND = ("tap", "place", "lift", "press", "power", "fault")
_CHOICES = {
    "down": inputs.BUTTONS,
    "up": inputs.BUTTONS,
    "script": ("step", "play", "finish", "pause", "close"),
    "language": lang.codes(),
    "show": ("wins",),
}
_FORM = f'A message is a JSON object with one text, under "do" or one of {", ".join(_CHOICES)}: {{"do": "tap car"}}.'


@dataclass(frozen=True)
class Message:
    kind: str
    word: str
    line: Line | None = None


def read(data: object) -> Message:
    if not isinstance(data, str):
        raise UserError(_FORM)
    if len(data) > LONGEST_MESSAGE:
        raise UserError(f"The message is too large: the limit is {LONGEST_MESSAGE} characters.")
    try:
        ((kind, text),) = json.loads(data).items()
    except (ValueError, AttributeError, RecursionError):
        raise UserError(_FORM) from None
    if not isinstance(text, str) or kind not in ("do", *_CHOICES):
        raise UserError(_FORM)
    if kind == "do":
        return _command(text)
    if text not in _CHOICES[kind]:
        raise UserError(f'"{kind}" takes one of {", ".join(_CHOICES[kind])}.')
    return Message(kind, text)


def _command(text: str) -> Message:
    word = text.lower().partition(" ")[0]
    if word not in _BY_HAND or not text.isprintable():
        raise UserError(f'"do" takes one line that starts with one of {", ".join(_BY_HAND)}.')
    try:
        return Message("do", word, parser.parse_line(text))
    except BadLine as error:
        raise UserError(f"{word}: {error}.") from None
