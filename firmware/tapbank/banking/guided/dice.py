"""The unit's own dice."""

from tapbank.banking.guided import rules
from tapbank.banking.views import screens
from tapbank.inputs import LOOK_MS, OK, Cancel
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.ui import picker
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import UltimateBanker
    from tapbank.typed import Dialogue

    GuidedBanker = UltimateBanker[rules.GuidedGame]


def look_at(banker: "GuidedBanker", card: int) -> "Dialogue[int]":
    """Shows a deed that nobody has landed on. Returns `ok`, or another deed's card."""
    screen = screens.deed_page(banker.game, banker.names, deed_number(card), tr("Just looking · Back: leave"))
    while (given := (yield from picker.ask_card(banker.ui, screen, (), LOOK_MS, 0, card))) != OK:
        if given in DEED_CARDS:
            break
        banker.ui.refuse(tr("This is only a look at the deed. OK goes back."))
    return given


class UnitDice:
    def __init__(self, banker: "GuidedBanker") -> None:
        self._banker = banker

    def hint(self, name: str) -> str:
        return tr("OK: {0} rolls", name)

    def throw(self) -> "Dialogue[None]":
        chance = self._banker.chance
        yield from self._banker.transact(rules.roll, chance.outcome("roll", lambda: (chance.die(), chance.die())))

    def answer_deed(self, given: int) -> "Dialogue[None]":
        """A deed that is tapped between turns is only looked at."""
        while given != OK:
            given = yield from look_at(self._banker, given)
        raise Cancel
