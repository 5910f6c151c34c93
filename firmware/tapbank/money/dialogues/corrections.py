"""What a parent may put right in any money game. A correction is no part of the game, so it may go past its rules."""

from tapbank.loader import Feature
from tapbank.money.dialogues.amount_entry import AmountEntry
from tapbank.money.dialogues.pages import transact_and_show
from tapbank.money.dialogues.parties import ask_party
from tapbank.money.rules import common
from tapbank.money.rules.transactions import BANK, CASH_GIVEN, CASH_TAKEN, Note, Refusal
from tapbank.money.views import titles
from tapbank.money.views.titles import MENU_TEXT
from tapbank.ui import icons, menus, picker
from tapbank.ui.screen import message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.typed import Any, Callable, Dialogue

_REWIND: "Feature[Callable[[Banker[Any]], Dialogue[None]]]" = Feature("tapbank.money.dialogues.undo", "rewind")


def _unchanged() -> Refusal:
    return Refusal("That is how it stands already.")


def _set_cash(game: "S", player: int, cash: int) -> Note:
    change = cash - game.cash[player]
    if not change:
        raise _unchanged()
    game.cash[player] = cash
    return Note(CASH_GIVEN if change > 0 else CASH_TAKEN, player, abs(change))


def _ask_solvent(banker: "Banker[S]", title: str, question: str, or_bank: bool) -> "Dialogue[int]":
    """Nothing can be given to a bankrupt player, who would stay bankrupt all the same."""
    while (
        banker.game.is_bankrupt(player := (yield from ask_party(banker, title, question, or_bank))) and player != BANK
    ):
        banker.ui.refuse(banker.absence(player))
    return player


def _cash(banker: "Banker[S]", title: str) -> "Dialogue[None]":
    player = yield from _ask_solvent(banker, title, tr("Whose cash is wrong?"), False)
    question = tr("What should {0} have?", token_name(player))
    right = yield from AmountEntry(banker.unit, banker.game, title, player).by_digits(
        question, banker.game.cash[player]
    )
    yield from transact_and_show(banker, _set_cash, player, right)


def _set_deed(game: "S", deed: int, owner: int, level: int) -> Note:
    if (game.owner(deed), game.level(deed)) == (owner, level):
        raise _unchanged()
    game.correct_deed(deed, owner, level)
    return Note(common.DEED_CORRECTED, owner, deed=deed)


def _deed(banker: "Banker[S]", title: str) -> "Dialogue[None]":
    ui = banker.ui
    screen = message(title, tr("Which deed is wrong?"), tr("Tap a deed · Back: cancel"), icons.CARD)
    while not (deed := banker.deed_of((yield from picker.ask_card(ui, screen, banker.likely_deeds())))):
        ui.refuse(tr("Tap a deed now."))
    title, level = titles.deed_title(banker.names, deed), 0
    owner = yield from _ask_solvent(banker, title, tr("Who should own it?"), True)
    if owner != BANK:
        levels = banker.levels(deed)
        now = "".join([entry for own, entry, _ in levels if own == banker.game.level(deed)])
        chosen = yield from menus.choose(ui, title, [row[1:] for row in levels], now)
        level = [own for own, entry, _ in levels if entry == chosen][0]
    yield from transact_and_show(banker, _set_deed, deed, owner, level)


def run(banker: "Banker[S]") -> "Dialogue[None]":
    entries = menus.entries(MENU_TEXT, ("cash", "deed", "rewind") if banker.game.deeds else ("cash", "rewind"))
    entry = yield from menus.choose(banker.ui, tr(MENU_TEXT["correct"]), entries)
    if entry == "rewind":
        with _REWIND as rewind:
            yield from rewind(banker)
    else:
        yield from (_cash if entry == "cash" else _deed)(banker, tr(MENU_TEXT[entry]))
