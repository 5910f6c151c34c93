"""A money game that is on, as the platform sees it. `run` is the play loop."""

from tapbank import computers
from tapbank.inputs import DOWN, NOTHING, UP, Cancel, TimedOut
from tapbank.loader import Feature
from tapbank.money.dialogues import home
from tapbank.money.dialogues.banker import HOME
from tapbank.money.rules import common
from tapbank.ui.screen import EXPECTS_CARD
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.typed import Any, Callable, Dialogue, Sequence

_RESULTS: "Feature[Callable[[Banker[Any]], Dialogue[int]]]" = Feature("tapbank.money.dialogues.results", "show")


def _show_results(banker: "Banker[Any]") -> "Dialogue[int]":
    with _RESULTS as show:
        return (yield from show(banker))


class MoneyPlay:
    def __init__(self, banker: "Banker[Any]") -> None:
        self.banker, self.journal, self.chance = banker, banker.journal, banker.chance
        self.prepare, self.absence, self.options = banker.prepare, banker.absence, banker.turns.options

    def run(self) -> "Dialogue[None]":
        banker = self.banker
        banker.refresh()
        if banker.receipt is None or (banker.receipt.note.kind is common.START and not banker.receipt.rows):
            banker.page = HOME
        while not self.journal.head.shelved:
            try:
                if not banker.game.ended:
                    yield from banker.turns.next_step()
                else:
                    given = yield from _show_results(banker)
                    yield from banker.turns.open_menu(DOWN) if given in (UP, DOWN) else home.answer_hold(banker, given)
            except Cancel as leaving:
                banker.page = HOME
                if isinstance(leaving, TimedOut) and banker.ui.traits & EXPECTS_CARD:
                    was_a_deed = banker.ui.anchor != NOTHING
                    banker.too_late = tr(
                        "The deed closed\nTap it again" if was_a_deed else "The menu closed\nOpen it again"
                    )

    def players(self) -> "Sequence[int]":
        return self.banker.game.players  # type: ignore[no-any-return]

    def result(self) -> "tuple[Sequence[int], Sequence[int]]":
        game = self.banker.game
        if not game.ended:
            return (), ()
        played = [token for token in range(len(game.cash)) if token in game.players or game.gone >> token & 1]
        return computers.people(game.computers, played), game.winners()

    def details(self) -> "dict[str, object]":
        debt = self.banker.debt
        return {"debt": debt and [debt.payer, debt.owed], "names": list(self.banker.names)}

    def each_second(self) -> None:
        """Saves the clock of a timed game each minute."""
        banker, head, minutes = self.banker, self.journal.head, self.banker.game.minutes
        if minutes and head.seconds // 60 < min(minutes, banker.seconds_played() // 60):
            head = head.copy()
            head.seconds = banker.seconds_played()
            banker.unit.storage.save_if_possible(self.journal, head)
