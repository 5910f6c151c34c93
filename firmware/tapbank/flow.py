"""The outermost dialogue: the wizard on a new unit, then a lobby and a game in turn."""

from tapbank import games
from tapbank.events import Cancel
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.unit import Unit


def _open_game(unit: "Unit") -> "str | None":
    for game, _ in games.GAMES:
        head = unit.memory.journal(game).value
        if head is not None and not head.shelved:
            return game
    return None


def run(unit: "Unit", resume: bool) -> "Dialogue[None]":
    ui = unit.ui
    game = _open_game(unit)
    if game and not resume:
        ui.notify(tr("The game would not open"), tr("It is still saved. Try Resume in the menu."))
        game = None
    elif not game and not unit.memory.tags.value:
        try:
            yield from games.imported("setup.learning").learn_all(unit, first_start=True)
        except Cancel:
            pass
        games.unload("setup.learning")
    while True:
        if game:
            yield from games.load(game, "play").play(unit, unit.memory.journal(game))
            unit.table = ui.players = None
        game = yield from games.imported("lobby").run(unit)
        for module in ("lobby", game + ".lobby"):
            games.unload(module)
