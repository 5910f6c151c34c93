"""What the game adds to the lobby."""

from tapbank.banking.manifest import MANIFEST
from tapbank.banking.play import FIRST_GUIDED_STATE
from tapbank.banking.rules.house_rules import HOUSE_RULES
from tapbank.banking.rules.state import GUIDED, OWN_DICE, Game
from tapbank.money.program import MoneyProgram

_MODES = {"ordinary": 0, "guided": GUIDED, "own-dice": GUIDED | OWN_DICE}


class Banking(MoneyProgram[Game]):
    house_rules = HOUSE_RULES
    labels = MANIFEST.menu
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
        with FIRST_GUIDED_STATE as first_state:
            return first_state(self.next)
