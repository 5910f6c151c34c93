"""The engine's banker, with this game's receipts, debts and Events. The dialogues beside it are handed one."""

from tapbank.banking.rules import actions, kinds, questions, state
from tapbank.banking.views import houses, screens
from tapbank.loader import Feature
from tapbank.money import editions
from tapbank.money.dialogues.play import Play
from tapbank.money.rules.streets import deed_number
from tapbank.money.rules.transactions import BANK, NO_EVENT, Refusal
from tapbank.typed import generic_base
from tapbank.ui.fonts import SMALL
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.money.rules.decisions import Decision
    from tapbank.money.rules.transactions import Note, Shortfall
    from tapbank.money.views.rows import Row
    from tapbank.store.journal import Journal
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.screen import Screen

    G = TypeVar("G", bound=state.Game)
else:
    G = None

_AUCTION: "Feature[Callable[[Any, int, list[tuple[int, int]] | None], Dialogue[None]]]" = Feature(
    "tapbank.banking.dialogues.auctions", "run", for_play=True
)


@generic_base
class UltimateBanker(Play[G]):
    kinds = kinds.KINDS

    def __init__(self, unit: "Unit", journal: "Journal", game_type: "type[G]") -> None:
        self._game_type = game_type
        self._prices = editions.shared_prices(state.unpack_prices(journal.head.setup))
        self.event = NO_EVENT  # the Event that is being followed
        super().__init__(unit, journal)

    def unpack(self, data: bytes) -> "G":
        return self._game_type.unpack(data, self._prices)

    def ownership(self, deed: int) -> str:
        return screens.ownership(self.game, deed)

    def draw_level(self, canvas: "Canvas", deed: int, baseline: int) -> None:
        houses.draw_steps(canvas, self.game.level(deed), 102, baseline)
        canvas.place(str(self.game.level(deed)), 122, 128, baseline, SMALL, 2)

    def levels(self, deed: int) -> "list[tuple[int, str, str]]":
        return [(level, "level-%d" % level, tr("Level {0}", level)) for level in range(1, actions.TOP_LEVEL + 1)]

    def landing(self, deed: int) -> "Decision[G]":
        return questions.landing(self.game, deed, self.game.players, Refusal("Tap a bank card now."))

    def landing_page(self, deed: int) -> "Screen":
        for_sale = self.game.owner(deed) == BANK
        hint = tr("Tap to buy · OK: auction") if for_sale else tr("Tap your bank card")
        screen = screens.deed_page(self.game, self.names, deed, hint, self.news)
        screen.brief = tr("OK: auction") if for_sale else ""
        return screen

    def auction(self, deed: int) -> "Dialogue[None]":
        highest = self.highest_bids(deed)
        with _AUCTION as run:
            yield from run(self, deed, highest)

    def highest_bids(self, deed: int) -> "list[tuple[int, int]] | None":
        """Of the computers, in a game that has any."""
        return None

    def complete(self, draft: "G", note: "Note") -> None:
        if self.event != NO_EVENT:
            note.event = self.event

    def ask_towards(self, debt: "Shortfall", draft: "G") -> "Dialogue[int]":
        screen = screens.debt(draft, self.names, debt.payer, debt.owed)
        return deed_number(
            (yield from self.decide(screen, questions.debt(draft, debt.payer, draft.offered, debt.owed)))
        )

    def why_no_undo(self, note: "Note") -> str:
        if note.event != NO_EVENT:
            return tr("An Event cannot be undone. Use Correct in the menu.")
        return super().why_no_undo(note)

    def tokens_to_move(self, undone: "G") -> "list[Row]":
        changed = [player for player in self.game.players if bool(undone.jail[player]) != bool(self.game.jail[player])]
        return [
            tr("{0} goes back to jail" if self.game.jail[player] else "{0} is out of jail", token_name(player))
            for player in changed
        ]

    def rows_of_undo(self, undone: "G") -> "list[Row]":
        return super().rows_of_undo(undone) + houses.moved_houses(undone, self.game) + self.tokens_to_move(undone)
