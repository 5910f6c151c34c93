"""The names that a bank card may have, and the command `name`, which presses the buttons that enter a name."""

import unicodedata

from tapbank import cards
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.script.words import BadLine, Words
from tapbank.setup import names
from tapbank.setup.names import DONE, LISTS, LONGEST, MORE, SHIFT

_LETTERS = {case for letter in "".join(LISTS) for case in (letter, names.capital(letter))}


def checked(typed: str) -> str:
    """Returns a name as the unit stores it, or raises ValueError. An empty name gives the card its own name back."""
    name = unicodedata.normalize("NFC", typed).strip().replace("\u2019", "'").replace("\xa0", " ")
    if len(name) > LONGEST:
        raise ValueError(f"the name {name[:40]!r} is too long: it may have {LONGEST} letters")
    for letter in name:
        if letter not in _LETTERS:
            raise ValueError(f"a name cannot have {letter!r}: the unit has A to Z, À to ÿ, digits and plain signs")
    return name


def read(line: Words) -> str:
    try:
        return checked(line.raw("a name in quotes"))
    except ValueError as error:
        raise BadLine(str(error)) from None


def enter(player: Player, token: int, name: str) -> None:
    player.choose(["names", cards.TOKENS[token]])
    for _ in "".join(player.view().token_names[token : token + 1]):
        player.press("back")
    for letter in name:
        while letter not in (listed := player.view().menu):
            player.choose([SHIFT if letter.swapcase() in listed else MORE])
        player.choose([letter])
    player.choose([DONE])
    if player.view().menu:  # The unit may instead be asking whether to go on unsaved.
        player.press("back")
