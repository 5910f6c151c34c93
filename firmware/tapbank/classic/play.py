"""The start of play."""

# This import is first, so that the imports nest less deeply.
from tapbank.money.dialogues.play import MoneyPlay

# isort: split
from tapbank.classic.box import TitleDeeds
from tapbank.classic.dialogues.bank_sale import BankSale
from tapbank.classic.dialogues.banker import ClassicBanker
from tapbank.classic.dialogues.menu import ClassicMenu
from tapbank.classic.dialogues.turns import ClassicTurns
from tapbank.classic.editions import sign_of
from tapbank.classic.rules import state
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.money import editions
from tapbank.money.rules.setups import unpack_classic
from tapbank.ui.text import use_sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    setup = journal.head.setup
    own_amounts = unpack_classic(setup)[1]
    banker = ClassicBanker(unit, journal, lambda data: state.unpack(data, own_amounts), ClassicReceipt)
    banker.sale = BankSale(journal)
    banker.turns = ClassicTurns(banker, ClassicMenu(banker))
    use_sign(sign_of(banker.game, setup))
    editions.use_letters_of(setup)
    try:
        yield from unit.run(MoneyPlay(banker))
    finally:
        editions.use_letters_of(editions.OWN_SETUP)
        TitleDeeds.in_play = ()
