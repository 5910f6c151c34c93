"""Starting a game, from a lobby or as a rematch. Its set-up is remembered, for "same as last time"."""

from binascii import hexlify

from tapbank.app.rosters import is_unfinished
from tapbank.engine.family import LAST_SET_UP, has_ended
from tapbank.loader import Feature
from tapbank.store.earlier import BEHIND_REMATCH, DROPPED, WAITS, EarlierGames
from tapbank.ui import sounds
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Program
    from tapbank.engine.manifests import Manifest
    from tapbank.engine.unit import Unit
    from tapbank.typed import Callable, Dialogue, Sequence

_FORGET: "Feature[Callable[..., dict[str, str]]]" = Feature("tapbank.engine.scores", "without")


def _start(unit: "Unit", game: "Manifest", program: "Program", players: "Sequence[int]", fate: int) -> "Dialogue[None]":
    """`fate` says what becomes of the saved game that the new one replaces."""
    journal, settings = unit.storage.journals[game.id], unit.storage.settings
    words = game.id, hexlify(bytes(players)).decode(), str(program.computers), hexlify(program.chosen()).decode()
    head, earlier = program.start(journal, players), EarlierGames(journal)
    head.generation = earlier.free_generation(head.generation)
    if has_ended(settings.value, game.id, head.generation):
        with _FORGET as without:
            unit.storage.save_at_once(settings, settings.changed(without(settings.value, game.id, head.generation)))
    earlier.leave(fate)
    yield from unit.storage.save(journal, head)
    unit.ui.tune = sounds.START
    if settings.value.get(LAST_SET_UP) != " ".join(words):
        unit.storage.save_at_once(settings, settings.changed({LAST_SET_UP: " ".join(words)}))


def new_game(unit: "Unit", game: "Manifest", program: "Program", players: "Sequence[int]") -> "Dialogue[None]":
    return _start(
        unit, game, program, players, WAITS if is_unfinished(unit.storage.journals[game.id], program) else DROPPED
    )


def rematch(unit: "Unit", game: "Manifest") -> "Dialogue[None]":
    with game.program as make_program:
        program = make_program(unit, b"")
        yield from _start(unit, game, program, program.rematch(unit.storage.journals[game.id]), BEHIND_REMATCH)


def undo_rematch(unit: "Unit", game: "Manifest") -> "Dialogue[None]":
    journal = unit.storage.journals[game.id]
    earlier = EarlierGames(journal)
    behind = earlier.behind_rematch()  # A full flash may have taken it since the question was asked.
    head = earlier.head(behind[0]) if behind else None
    if head is None:
        unit.ui.refuse(tr("The game could not be opened."))
        return
    earlier.leave(DROPPED)
    yield from unit.storage.save(journal, head)
    unit.ui.tune = sounds.UNDONE
