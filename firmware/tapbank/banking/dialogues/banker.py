"""The bank of Ultimate Banking, with its levels and debts. The dialogues beside it are handed one."""

from tapbank.banking.rules import actions, questions, state
from tapbank.banking.views import houses, screens
from tapbank.money import editions
from tapbank.money.dialogues.banker import Banker
from tapbank.money.rules.streets import deed_number
from tapbank.typed import generic_base
from tapbank.ui.fonts import SMALL
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.views.receipts import UltimateReceipt
    from tapbank.engine.unit import Unit
    from tapbank.money.dialogues.interface import Turns
    from tapbank.money.rules.decisions import Decision
    from tapbank.money.rules.transactions import Shortfall
    from tapbank.store.journal import Journal
    from tapbank.typed import Any, Dialogue, Protocol, TypeVar
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.screen import Screen

    class UltimateTurns(Turns, Protocol):
        def landing_page(self, landing: Decision[Any]) -> Screen: ...
        def auction(self, landing: Decision[Any]) -> Dialogue[None]: ...

    G = TypeVar("G", bound=state.Game)
else:
    G = None


@generic_base
class UltimateBanker(Banker[G]):
    turns: "UltimateTurns"

    def __init__(
        self, unit: "Unit", journal: "Journal", game_type: "type[G]", receipt: "type[UltimateReceipt]"
    ) -> None:
        editions.use_letters_of(editions.OWN_SETUP or journal.head.setup)  # The names are chosen in the same order.
        prices = editions.shared_prices(state.unpack_prices(journal.head.setup))
        super().__init__(unit, journal, lambda data: game_type.unpack(data, prices), receipt)

    def ownership(self, deed: int) -> str:
        return screens.ownership(self.game, deed)

    def draw_level(self, canvas: "Canvas", deed: int, baseline: int) -> None:
        houses.draw_steps(canvas, self.game.level(deed), 102, baseline)
        canvas.place(str(self.game.level(deed)), 122, 128, baseline, SMALL, 2)

    def levels(self, deed: int) -> "list[tuple[int, str, str]]":
        return [(level, "level-%d" % level, tr("Level {0}", level)) for level in range(1, actions.TOP_LEVEL + 1)]

    def ask_towards(self, debt: "Shortfall", draft: "G") -> "Dialogue[int]":
        screen = screens.debt(draft, self.names, debt.payer, debt.owed)
        card = yield from self.decide(screen, questions.debt(draft, debt.payer, draft.offered, debt.owed))
        return deed_number(card)
