"""The start of play, with only those parts that the game uses."""

from tapbank.bridge.dialogues.play import Play
from tapbank.loader import Feature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.dialogues.computers import Computers
    from tapbank.bridge.dialogues.hold_on import HoldOn
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue

_COMPUTERS: "Feature[type[Computers]]" = Feature("tapbank.bridge.dialogues.computers", "Computers", for_play=True)
_HOLD_ON: "Feature[type[HoldOn]]" = Feature("tapbank.bridge.dialogues.hold_on", "HoldOn", for_play=True)


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    playing = Play(unit, journal)
    with _COMPUTERS.only_if(playing.game.computers) as seats, _HOLD_ON.only_if(playing.game.levels) as hold_on:
        playing.computer = seats(playing) if seats else None
        playing.hold_on = hold_on(playing) if hold_on else None
        yield from unit.run(playing)
