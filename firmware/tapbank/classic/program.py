"""What the game adds to the lobby."""

from tapbank.classic.manifest import MANIFEST
from tapbank.classic.rules import state
from tapbank.classic.rules.house_rules import HOUSE_RULES
from tapbank.classic.rules.state import MONEY_ONLY, Game
from tapbank.money.program import MoneyProgram


class Classic(MoneyProgram[Game]):
    house_rules = HOUSE_RULES
    labels = MANIFEST.menu
    modes = ("with-deeds", "money-only")

    def unpack(self, data: bytes) -> Game:
        return state.unpack(data) if data else Game(())

    def mode(self) -> str:
        return "money-only" if self.next.options & MONEY_ONLY else "with-deeds"

    def set_mode(self, mode: str) -> None:
        self.next.set_money_only(mode == "money-only")
