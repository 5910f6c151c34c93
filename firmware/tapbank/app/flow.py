"""The outermost dialogue: the wizard on a new unit, then a lobby and a game in turn."""

from tapbank import setup
from tapbank.app import games
from tapbank.engine.new_game import Rematch
from tapbank.inputs import Cancel
from tapbank.loader import Feature
from tapbank.ui import sounds
from tapbank.ui.dialogues import apart
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.app.lobby import Lobby
    from tapbank.engine.manifests import Manifest
    from tapbank.engine.unit import Unit
    from tapbank.store.head import Head
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Dialogue

    Choices = tuple[list[int], int, bytes]  # These are a lobby's players, its computers, and what its program holds.

_LOBBY: "Feature[type[Lobby]]" = Feature("tapbank.app.lobby", "Lobby", for_play=True)


def open_game(unit: "Unit") -> "Manifest | None":
    """Returns the game that was on when the power went."""
    for game in games.GAMES:
        head = unit.storage.journals[game.id].value
        if head is not None and not head.shelved:
            return game
    return None


def run(unit: "Unit", resume: bool, self_test: bool) -> "Dialogue[None]":
    if self_test:
        yield from setup.run(unit, "held-button")
    game = open_game(unit)
    if game and not resume:
        unit.ui.notify(tr("The game would not open"), tr("It is still saved. Try Resume in the menu."))
        # Put aside, it is not tried at each start, where it would stand in the way of another game.
        journal = unit.storage.journals[game.id]
        unit.storage.save_at_once(journal, journal.shelved(True))
        game = open_game(unit)
    elif not game and not unit.storage.tags.value:
        yield from setup.run(unit, "first-start")
    choices: "dict[str, Choices]" = {}  # Each lobby's choices are kept here until a game starts.
    game = yield from _visit(unit, game or games.MAIN, game is not None, choices)
    while True:
        game = yield from _visit(unit, game, False, choices)


def _lobby(unit: "Unit", game: "Manifest", choices: "dict[str, Choices]") -> "Dialogue[Manifest]":
    """Returns this game once it is on, or the game whose lobby to open instead."""
    players, computers, chosen = choices.get(game.id, ([], 0, b""))
    with game.program as make_program, _LOBBY as lobby:
        program = make_program(unit, chosen)
        program.computers = computers
        following = yield from apart(lobby(unit, game, program, players).run())
        choices[game.id] = players, program.computers, program.chosen()
    return following


def _rematch(unit: "Unit", game: "Manifest", journal: "Journal") -> "Head":
    with game.program as make_program:
        return make_program(unit, b"").rematch(journal)


def _play(unit: "Unit", game: "Manifest", play: "Callable[[Unit, Journal], Dialogue[None]]") -> "Dialogue[None]":
    journal = unit.storage.journals[game.id]
    while True:
        try:
            return (yield from apart(play(unit, journal)))
        except Rematch:
            journal.leave(False)
        try:
            yield from unit.storage.save(journal, _rematch(unit, game, journal))
            unit.ui.tune = sounds.START
        except Cancel:
            pass


def _visit(unit: "Unit", game: "Manifest", is_on: bool, choices: "dict[str, Choices]") -> "Dialogue[Manifest]":
    """Loads a game, runs its lobby and its play, and returns the game whose lobby is next."""
    unit.use_texts(games.texts(game))
    unit.ui.own_cards = game.cards
    unit.ui.screen = message("", "", "")  # The last game's screen would keep its menu strewn over the heap.
    with game.play as play:
        while True:
            following = game if is_on else (yield from _lobby(unit, game, choices))
            if following is not game:
                return following
            choices.clear()
            yield from _play(unit, game, play)
            if game is not games.MAIN:
                return games.MAIN
            is_on = False
