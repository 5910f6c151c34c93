"""Whether a game could have reached what a backup holds."""

import struct
from collections.abc import Callable, Sequence

from tapbank.host_sim import letters
from tapbank.money.rules import setups
from tapbank.money.rules.house_rules import HouseRule
from tapbank.money.rules.state import S, State
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK, LEAVE, NO_PLAYER, ON_A_DEED, Note
from tapbank.ui import fonts, measure

_CLASSIC_WORDS = 7  # These are six names, and the money's sign.
_CLASSIC_AMOUNTS = 28 * 8 * 4


def is_possible(game: State, house_rules: Sequence[HouseRule]) -> bool:
    players, seats = game.players, game.seats()
    return (
        len(players) >= 2 - bool(game.ended and game.gone)
        and len(set(seats)) == len(seats)
        and all(game.gone >> seat & 1 == (seat not in players) and game.cash[seat] >= 0 for seat in seats)
        and all(deed == BANK << 4 or deed >> 4 in players for deed in game.deeds)
        and game.auction_seconds > 0
        and game.pot >= 0
        and set(game.further_rules) <= {rule.number for rule in house_rules}
    )


def fits(note: Note, game: State) -> bool:
    named = note.player in game.seats() or (note.player == BANK and bool(note.kind.traits & NO_PLAYER))
    return (
        (game.gone >> note.player & 1 > 0 if note.kind is LEAVE else named)
        and note.other in (BANK, *game.players)
        and bool(note.kind.traits & ON_A_DEED) <= note.deed <= len(game.deeds)
    )


def entry(
    data: bytes,
    note: bytes,
    unpack: Callable[[bytes], S],
    unpack_note: Callable[[bytes, S], Note],
    is_sound: Callable[[Note, S], bool],
) -> None:
    """Raises ValueError unless the firmware can open this state and show this note."""
    try:
        game = unpack(data)
        told = unpack_note(note, game)
        sound = is_sound(told, game) and game.pack() == data and told.pack() == note
    except (IndexError, OverflowError, struct.error):
        sound = False
    if not sound:
        raise ValueError("no game can reach this state")


def _least_width(name: str) -> int:
    """A letter beyond Latin-1 may be as narrow as an i."""
    return measure.width("".join(letter if letter <= "\xff" else "i" for letter in name), fonts.SMALL)


def edition(setup: bytes, events: int | None = None) -> None:
    """Raises ValueError unless the firmware can use the edition in a game's setup."""
    try:
        names, (words, amounts) = setups.unpack_names(setup), setups.unpack_classic(setup)
    except IndexError:
        raise ValueError("its edition is cut short") from None
    if len(words) != _CLASSIC_WORDS or len(amounts) not in (0, _CLASSIC_AMOUNTS) or max(map(_least_width, words)) > 128:
        raise ValueError("its edition's classic board is damaged")
    deeds = names[: len(STREETS)]
    titles = [title for line in names[len(deeds) :] for title in line.split("\t")]
    too_wide = any(_least_width(name) > 128 for name in deeds + titles)
    if setup and (len(deeds) != len(STREETS) or too_wide):
        raise ValueError("its edition is not 22 names with their prices")
    if titles and (events not in (None, len(titles)) or len(names) != len(deeds) + 1):
        raise ValueError(f"its edition does not have {events or 'its'} titles of Events")
    if (glyphs := setups.unpack_letters(setup)) and not letters.are_well_formed(bytes(glyphs)):
        raise ValueError("its edition's letters are damaged")
