"""The board that a game is played on: the box that was chosen for it, or else the unit's edition."""

from tapbank.classic.box import all_names
from tapbank.classic.rules.house_rules import box_of
from tapbank.money import editions
from tapbank.money.rules.setups import unpack_classic, unpack_names

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.rules.state import Game
    from tapbank.typed import Mapping

SCALES = {"uk": 1, "us": 1, "no": 20}
_SIGNS = {"no": "kr"}


def sign_of(game: "Game", setup: bytes) -> str:
    """Returns the money's sign, or nothing for the usual one."""
    return _SIGNS.get(box_of(game)) or unpack_classic(setup)[0][-1]


def names_of(game: "Game", setup: bytes, settings: "Mapping[str, str]") -> "list[str]":
    """With no box, a published edition that is chosen in the settings renames a game that is on."""
    box = box_of(game)
    if box in editions.NAMES:
        return all_names(editions.NAMES[box].split("\n"))
    if setup and (box or editions.own_setup(settings) or settings.get("edition", "own") == "own"):
        return all_names(unpack_names(setup), setup)
    return all_names(editions.names(settings), editions.own_setup(settings))
