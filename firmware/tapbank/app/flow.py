"""The outermost dialogue: the wizard on a new unit, then a lobby and a game in turn."""

from tapbank import setup
from tapbank.app import games
from tapbank.engine.new_game import Rematch, RematchUndone
from tapbank.inputs import Cancel
from tapbank.loader import Feature
from tapbank.ui.dialogues import apart
from tapbank.ui.screen import message
from tapbank.ui.text import tr, use_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.app.lobby import Lobby
    from tapbank.engine.manifests import Manifest
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Dialogue

    Start = Callable[[Unit, Manifest], Dialogue[None]]

_LOBBY: "Feature[type[Lobby]]" = Feature("tapbank.app.lobby", "Lobby", for_play=True)
_REMATCH: "Feature[Start]" = Feature("tapbank.app.starts", "rematch")
_UNDO_REMATCH: "Feature[Start]" = Feature("tapbank.app.starts", "undo_rematch")


def _is_on(unit: "Unit", game: "Manifest") -> bool:
    head = unit.storage.journals[game.id].value
    return head is not None and not head.shelved


def open_game(unit: "Unit") -> "Manifest | None":
    """Returns the game that was on when the power went."""
    for game in games.GAMES:
        if _is_on(unit, game):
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
    game = game or games.MAIN
    while True:
        game = yield from _visit(unit, game)


def _lobby(unit: "Unit", game: "Manifest") -> "Dialogue[Manifest]":
    with game.program as make_program, _LOBBY as lobby:
        return (yield from apart(lobby(unit, game, make_program).run()))


def _replace(unit: "Unit", game: "Manifest", how: "Feature[Start]") -> "Dialogue[None]":
    try:
        with how as start:
            yield from start(unit, game)
    except Cancel:  # The save failed, and the players would not go on unsaved.
        pass


def _play(unit: "Unit", game: "Manifest", play: "Callable[[Unit, Journal], Dialogue[None]]") -> "Dialogue[None]":
    while True:
        try:
            return (yield from apart(play(unit, unit.storage.journals[game.id])))
        except Rematch:
            how = _REMATCH
        except RematchUndone:
            how = _UNDO_REMATCH
        yield from _replace(unit, game, how)


def _visit(unit: "Unit", game: "Manifest") -> "Dialogue[Manifest]":
    """Loads a game, runs its lobby and its play, and returns the game that is next."""
    unit.use_texts(games.texts(game))
    use_sign("")
    unit.game, unit.ui.own_cards, following = game.id, game.cards, game
    unit.ui.screen = message("", "", "")  # The last game's screen would keep its menu strewn over the heap.
    # The main game is loaded with its lobby, so that it starts at once. Another one leaves its lobby the room.
    with game.play.only_if(game is games.MAIN or _is_on(unit, game)) as play:
        while following is game:
            if not _is_on(unit, game):
                following = yield from _lobby(unit, game)
            elif play:
                unit.set_ups.clear()
                yield from _play(unit, game, play)
                following = games.MAIN
            else:
                break
    return following
