"""The outermost dialogue: the wizard on a new unit, then a lobby and a game in turn."""

from tapbank import setup
from tapbank.app import games
from tapbank.app.lobby import Lobby
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Manifest
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue


def open_game(unit: "Unit") -> "Manifest | None":
    """The one that was on when the power went."""
    for game in games.GAMES:
        head = unit.storage.journals[game.id].value
        if head is not None and not head.shelved:
            return game
    return None


def run(unit: "Unit", resume: bool) -> "Dialogue[None]":
    game = open_game(unit)
    if game and not resume:
        unit.ui.notify(tr("The game would not open"), tr("It is still saved. Try Resume in the menu."))
        game = None
    elif not game and not unit.storage.tags.value:
        yield from setup.first_start(unit)
    game = yield from _visit(unit, game or games.MAIN, game is not None)
    while True:
        game = yield from _visit(unit, game, False)


def _visit(unit: "Unit", game: "Manifest", is_on: bool) -> "Dialogue[Manifest]":
    """For as long as one game is in memory. Returns the game whose lobby is next."""
    unit.use_texts(games.texts(game))
    with game.program as make_program:
        while True:
            program = make_program(unit)
            chosen = game if is_on else (yield from Lobby(unit, game, program).run())
            if chosen is not game:
                return chosen
            yield from program.play(unit.storage.journals[game.id])
            if game is not games.MAIN:
                return games.MAIN
            is_on = False
