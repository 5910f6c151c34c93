"""What a parent may put right in any money game. A correction is no part of the game, so it may go past its rules."""

from tapbank.engine.money import amount_entry, history
from tapbank.engine.money.parties import ask_party
from tapbank.engine.money.transactions import CASH_GIVEN, CASH_TAKEN, Note, Refusal
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.money.banker import Banker, S
    from tapbank.inputs import Dialogue


def unchanged() -> Refusal:
    return Refusal("That is how it stands already.")


def _set_cash(game: "S", player: int, cash: int) -> Note:
    change = cash - game.cash[player]
    if not change:
        raise unchanged()
    game.cash[player] = cash
    return Note(CASH_GIVEN if change > 0 else CASH_TAKEN, player, abs(change))


def cash(banker: "Banker[S]", title: str) -> "Dialogue[None]":
    player = yield from ask_party(banker, title, tr("Whose cash is wrong?"), False)
    question = tr("What should {0} have?", token_name(player))
    right = yield from amount_entry.by_digits(banker.ui, title, player, question, banker.game.cash[player])
    yield from banker.transact_and_show(_set_cash, player, right)


def rewind(banker: "Banker[S]") -> "Dialogue[None]":
    if banker.receipt is None or banker.journal.head.count() < 2:
        banker.ui.refuse(tr("There is nothing to undo."))
        return
    yield from banker.ui.confirm(history.question(tr("Rewind this?"), banker.receipt, tr("OK: rewind · Back: keep it")))
    yield from history.take_back(banker, is_rewind=True)
