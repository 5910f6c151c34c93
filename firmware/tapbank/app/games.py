"""The list of games, and what their manifests add up to."""

from tapbank.engine import settings
from tapbank.loader import Feature
from tapbank.ui.box import Box

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.manifests import Manifest

# The first game's lobby is the main one.
_MANIFESTS: "tuple[Feature[Manifest], ...]" = (
    Feature("tapbank.banking.manifest", "MANIFEST"),
    Feature("tapbank.bridge.manifest", "MANIFEST"),
    Feature("tapbank.classic.manifest", "MANIFEST"),
)

GAMES = [feature.keep() for feature in _MANIFESTS]
MAIN = GAMES[0]
BOX = Box([one for game in GAMES for one in game.cards])
SETTINGS = settings.in_order([one for game in GAMES for one in game.settings])


def texts(game: "Manifest") -> "tuple[str, ...]":
    """Returns the sections of a language that are needed with this game."""
    return ("platform",) + tuple([section for each in GAMES for section in each.box_texts]) + game.texts
