"""Starting a game, from a lobby or as a rematch. Its set-up is remembered, for "same as last time"."""

from binascii import hexlify, unhexlify

from tapbank.app import games
from tapbank.engine import scores
from tapbank.engine.family import LAST_SET_UP
from tapbank.store.earlier import BEHIND_REMATCH, DROPPED, EarlierGames
from tapbank.ui import sounds
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Program
    from tapbank.engine.manifests import Manifest
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue, Sequence

    SetUp = tuple[list[int], int, bytes]  # These are a lobby's players, its computers, and what its program has chosen.


def last_set_up(unit: "Unit") -> "tuple[Manifest, SetUp] | None":
    """Returns the last game that was started, with its set-up. A game that this version lacks gives None."""
    words = unit.storage.settings.value.get(LAST_SET_UP, "").split(" ")
    for game in games.GAMES:
        if game.id == words[0]:
            return game, (list(unhexlify(words[1])), int(words[2]), unhexlify(words[3]))
    return None


def start(unit: "Unit", game: "Manifest", program: "Program", players: "Sequence[int]", fate: int) -> "Dialogue[None]":
    """`fate` says what becomes of the saved game that the new one replaces."""
    journal, settings = unit.storage.journals[game.id], unit.storage.settings
    words = game.id, hexlify(bytes(players)).decode(), str(program.computers), hexlify(program.chosen()).decode()
    head, earlier = program.start(journal, players), EarlierGames(journal)
    head.generation = earlier.free_generation(head.generation)
    if stale := scores.without(settings.value, game.id, head.generation):
        unit.storage.save_at_once(settings, settings.changed(stale))
    earlier.leave(fate)
    yield from unit.storage.save(journal, head)
    unit.ui.tune = sounds.START
    if settings.value.get(LAST_SET_UP) != " ".join(words):
        unit.storage.save_at_once(settings, settings.changed({LAST_SET_UP: " ".join(words)}))


def rematch(unit: "Unit", game: "Manifest") -> "Dialogue[None]":
    with game.program as make_program:
        program = make_program(unit, b"")
        yield from start(unit, game, program, program.rematch(unit.storage.journals[game.id]), BEHIND_REMATCH)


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
