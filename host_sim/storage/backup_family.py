"""Puts a family's names, wins and last set-up in a backup. A parent can read and change the first two."""

import re
from collections.abc import Mapping
from typing import Any

from tapbank import cards
from tapbank.engine import family, scores
from tapbank.host_sim.script import names
from tapbank.store.journal import Journal

_MOST_GAMES = 99_999
_LAST = "last set-up"
_SET_UP = "(0[0-7]){1,8} [0-9]{1,5} ([0-9a-f]{2}){0,250}"


def dump(settings: Mapping[str, str]) -> dict[str, Any]:
    """Returns the family's part of a backup. Every bank card gets a name, if only a blank to fill in."""
    counts = [min(count, _MOST_GAMES) for count in scores.wins(settings)]
    rows = zip(cards.TOKENS, counts[::2], counts[1::2], strict=True)
    return {
        "names": dict(zip(cards.TOKENS, family.names(settings) or [""] * len(cards.TOKENS), strict=True)),
        "wins": {card: {"played": played, "won": won} for card, played, won in rows if played},
    }


def counted(settings: Mapping[str, str], journal: Journal) -> list[int]:
    """Returns the players and the winners, as bits, with which this game is already counted in the wins."""
    results = scores.counted(settings, journal.game)
    return next((result[1:] for result in results if result[0] == journal.head.generation), [])


def last_set_up(settings: Mapping[str, str], game: str) -> dict[str, str]:
    """Returns the last set-up if it is this game's. It stands among the games, whose checksum keeps it from edits."""
    of_game, _, words = settings.get(family.LAST_SET_UP, "").partition(" ")
    return {_LAST: words} if of_game == game else {}


def _by_card(document: dict[str, Any], key: str, empty: Any) -> list[Any]:
    given = document.get(key, {})  # format 1 has neither names nor wins
    if not isinstance(given, dict):
        raise ValueError(f"'{key}' holds the wrong kind of value")
    for card, value in given.items():
        if card not in cards.TOKENS:
            raise ValueError(f"'{key}' has {card[:40]!r}, which is not one of {', '.join(cards.TOKENS)}")
        if type(value) is not type(empty):
            raise ValueError(f"'{key}' holds the wrong kind of value for {card}")
    return [given.get(card, empty) for card in cards.TOKENS]


def load(document: dict[str, Any]) -> dict[str, str]:
    """Returns a backup's names and wins as settings, for games restored as generation 0. Raises ValueError."""
    settings = {}
    if any(given := [names.checked(name) for name in _by_card(document, "names", "")]):
        settings[family.NAMES] = "\t".join(given)
    counts = []
    for card, row in zip(cards.TOKENS, _by_card(document, "wins", {"played": 0, "won": 0}), strict=True):
        played, won = row.get("played"), row.get("won")
        if not (type(played) is type(won) is int and 0 <= won <= played <= _MOST_GAMES):
            raise ValueError(f"the wins of {card} must be whole numbers, with won <= played <= {_MOST_GAMES}")
        counts += [played, won]
    if any(counts):
        settings[family.WINS] = " ".join(map(str, counts))
    for game, stored in document["games"].items():
        if last := stored.get(_LAST):
            if not (isinstance(last, str) and re.fullmatch(_SET_UP, last)):
                raise ValueError(f"the {game} game: its '{_LAST}' is damaged")
            settings[family.LAST_SET_UP] = f"{game} {last}"
        if result := stored.get("counted"):
            if not (
                type(result) is list and [type(bits) is int and 0 <= bits < 256 for bits in result] == [True, True]
            ):
                raise ValueError(f"the {game} game: its counts are out of range")
            settings[family.COUNTED + game] = f"0 {result[0]} {result[1]}"
    return settings
