"""A saved turn in the unit's own words."""

from tapbank.bridge.dialogues.computers import advice
from tapbank.bridge.rules import state
from tapbank.bridge.views import narration
from tapbank.bridge.views.screens import ADVICE_TEXT
from tapbank.host_sim.games.interface import Entry
from tapbank.ui.text import tr


def continues(entry: Entry, earlier: Entry) -> bool:
    """Returns whether two entries are of one turn. After a choice or a try, the note holds the whole turn again."""
    return state.unpack(earlier[2]).phase != state.READY and entry[0].startswith(earlier[0])


def tell(entry: Entry) -> tuple[int | None, list[str]]:
    game = state.unpack(entry[2], entry[0])
    lines = narration.whole(game)
    if not game.happenings:
        return None, lines
    if game.boxed:
        lines += (advice(game) or tr(ADVICE_TEXT[game.action], game.number)).split("\n")
    _, roller, _ = game.happenings[0]
    return game.explorers[roller].token, lines
