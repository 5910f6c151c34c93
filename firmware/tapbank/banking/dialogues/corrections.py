"""The menu `correct`, and this game's own entry in it."""

from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules import actions, kinds
from tapbank.banking.rules.cards import DEED_CARDS, deed_number
from tapbank.banking.views import titles
from tapbank.engine.money import corrections
from tapbank.engine.money.parties import ask_party
from tapbank.engine.money.transactions import BANK, Note
from tapbank.ui import icons, menus, picker
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.banking.rules.state import Game
    from tapbank.inputs import Dialogue

LEVEL_IDS = ["level-%d" % (at + 1) for at in range(actions.TOP_LEVEL)]


def _set_deed(game: "Game", deed: int, owner: int, level: int) -> Note:
    if (game.owner(deed), game.level(deed)) == (owner, level):
        raise corrections.unchanged()
    game.set_deed(deed, owner, level)
    return Note(kinds.DEED_CORRECTED, owner, deed=deed)


def _deed(banker: "UltimateBanker[G]") -> "Dialogue[None]":
    ui = banker.ui
    screen = message(tr(MANIFEST.menu["deed"]), tr("Which deed is wrong?"), tr("Tap a deed · Back: cancel"), icons.CARD)
    while (card := (yield from picker.ask_card(ui, screen, DEED_CARDS))) not in DEED_CARDS:
        ui.refuse(tr("Tap a deed now."))
    deed, level = deed_number(card), 0
    title = titles.deed_title(banker.names, deed)
    owner = yield from ask_party(banker, title, tr("Who should own it?"), True)
    if owner != BANK:
        entries = [(entry, tr("Level {0}", at + 1)) for at, entry in enumerate(LEVEL_IDS)]
        now = "level-%d" % banker.game.level(deed)
        level = 1 + LEVEL_IDS.index((yield from menus.choose(ui, title, entries, now)))
    yield from banker.transact_and_show(_set_deed, deed, owner, level)


def run(banker: "UltimateBanker[G]") -> "Dialogue[None]":
    entries = menus.entries(MANIFEST.menu, ("cash", "deed", "rewind"))
    entry = yield from menus.choose(banker.ui, tr(MANIFEST.menu["correct"]), entries)
    if entry == "cash":
        yield from corrections.cash(banker, tr(MANIFEST.menu[entry]))
    else:
        yield from _deed(banker) if entry == "deed" else corrections.rewind(banker)
