"""What the game adds to the lobby."""

from tapbank.classic.editions import SCALES, sign_of
from tapbank.classic.manifest import MANIFEST
from tapbank.classic.rules import state
from tapbank.classic.rules.house_rules import BOX, BOXES, HOUSE_RULES, SCALE, box_of
from tapbank.classic.rules.state import MONEY_ONLY, Game
from tapbank.money import editions
from tapbank.money.program import MoneyProgram
from tapbank.money.rules.transactions import Refusal
from tapbank.money.views import titles
from tapbank.money.views.rule_lines import describe
from tapbank.ui import menus
from tapbank.ui.measure import fitting
from tapbank.ui.text import tr, use_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Dialogue, Sequence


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

    def setup(self) -> bytes:
        box = box_of(self.next)
        return editions.OWN_SETUP if box == "own" else b"" if box else super().setup()

    def entries(self) -> "list[menus.Entry]":
        return super().entries() + menus.entries(self.labels, ("box",))

    def summary(self) -> str:
        """A box's own scale is no house rule."""
        box, rules = box_of(self.next), describe(self.house_rules, self.next)
        has_own_scale = self.next.scale != 1 and self.next.scale == SCALES.get(box)
        parts = [box, "money-only" * (not self.next.deeds), "rules" * (len(rules) > has_own_scale)]
        labels = [titles.label(part, self.labels) for part in parts if part]
        return fitting(128, " · ".join(labels), " · ".join(labels[:2]), labels[0]) if labels else ""

    def choose(self, entry: str, players: "Sequence[int]") -> "Dialogue[None]":
        use_sign(sign_of(self.next, self.setup()))
        if entry != "box":
            return (yield from super().choose(entry, players))
        offered, before = BOXES[1:] if editions.OWN_SETUP else BOXES[1:-1], box_of(self.next)
        box = yield from menus.choose(self.unit.ui, tr(self.labels[entry]), menus.entries(self.labels, offered), before)
        try:  # An own box has no scale, so it keeps one that the players have set.
            self.next.set_rule(SCALE.number, SCALES.get(box, 1 if before == "no" else self.next.scale))
            self.next.set_rule(BOX.number, BOXES.index(box))
        except Refusal as refusal:
            self.unit.ui.refuse(tr(refusal.reason))
