"""What the game adds to the lobby, and the start of play in either mode."""

from tapbank.banking.dialogues.play import OrdinaryPlay
from tapbank.banking.rules.state import GUIDED, OWN_DICE, Game
from tapbank.banking.views.house_rules import HOUSE_RULES
from tapbank.loader import Feature
from tapbank.money.program import MoneyProgram

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from tapbank.banking.guided.own_dice import OwnDice
    from tapbank.banking.guided.play import GuidedPlay
    from tapbank.inputs import Dialogue
    from tapbank.store.journal import Journal

_MODES = {"ordinary": 0, "guided": GUIDED, "own-dice": GUIDED | OWN_DICE}
_FIRST_STATE: "Feature[Callable[[Game], bytes]]" = Feature("tapbank.banking.guided.turns", "first_state")
_GUIDED_PLAY: "Feature[type[GuidedPlay]]" = Feature("tapbank.banking.guided.play", "GuidedPlay", for_play=True)
_WITH_COMPUTERS: "Feature[type[GuidedPlay]]" = Feature(
    "tapbank.banking.computers.play", "PlayWithComputers", for_play=True
)
_OWN_DICE: "Feature[type[OwnDice]]" = Feature("tapbank.banking.guided.own_dice", "OwnDice", for_play=True)


class Banking(MoneyProgram[Game]):
    house_rules = HOUSE_RULES
    modes = ("ordinary", "guided", "own-dice")

    def unpack(self, data: bytes) -> Game:
        return Game.unpack(data) if data else Game((0,))

    def mode(self) -> str:
        options = self.next.options
        return "own-dice" if options & OWN_DICE else "guided" if options & GUIDED or self.computers else "ordinary"

    def set_mode(self, mode: str) -> None:
        self.next.options = self.next.options & ~(GUIDED | OWN_DICE) | _MODES[mode]

    def other_modes(self) -> "list[str]":
        return ["guided", "own-dice"] if self.computers else super().other_modes()

    def first_state(self) -> bytes:
        if not self.next.options & GUIDED:
            return super().first_state()
        with _FIRST_STATE as first_state:
            return first_state(self.next)

    def play(self, journal: "Journal") -> "Dialogue[None]":
        game = Game.unpack(journal.head.state)
        if not game.options & GUIDED:
            yield from self.unit.run(OrdinaryPlay[Game](self.unit, journal, Game))
            return
        with _WITH_COMPUTERS if game.computers else _GUIDED_PLAY as mode:
            play = mode(self.unit, journal)
            if game.options & OWN_DICE:
                with _OWN_DICE as own_dice:
                    play.own_dice = own_dice(play)
                    yield from self.unit.run(play)
            else:
                yield from self.unit.run(play)
