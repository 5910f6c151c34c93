"""The menu for teaching the unit which tag is on which card."""

from binascii import hexlify

from tapbank import cards
from tapbank.inputs import OK, STRANGER
from tapbank.setup import wizard
from tapbank.ui import card_menus, icons, menus
from tapbank.ui.box import BANK_CARDS
from tapbank.ui.screen import ANY_CARD, ANY_TAG, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue, Text

MENU_TEXT: "dict[str, Text]" = {
    "learn-all": "Learn all cards",
    "learn-missing": "Learn missing cards",
    "learn-one": "Learn one card",
    "learn-extra": "Add a second tag",
    "identify": "Identify a tag",
    "forget-all": "Forget all cards",
}


def _choose_card(unit: "Unit") -> "Dialogue[int]":
    advice = tr("First choose its card, with Down and OK. Then tap the tag.")
    return card_menus.choose(unit.ui, BANK_CARDS.numbers, ANY_CARD, "", advice)


def _identify(unit: "Unit") -> "Dialogue[None]":
    ui = unit.ui
    title, hint = tr("Identify a tag"), tr("Tap any tag · Back: leave")
    screen = message(title, tr("Tap a tag to see which card it is."), hint, icons.CARD)
    while True:
        given = yield from ui.ask(screen, 0, ANY_TAG)
        uid = hexlify(ui.uid).decode().upper()
        if given == OK:
            return
        if given == STRANGER:
            screen = message(title, tr("Unknown tag") + "\n" + uid, hint)
        elif cards.is_card(given):
            screen = wizard.card_screen(unit, title, hint, given, uid)


def run(unit: "Unit") -> "Dialogue[None]":
    ui = unit.ui
    of_sets = [own for own in [one.wizard() for one in ui.box.sets] if own]
    entries = menus.entries(MENU_TEXT, ("learn-one", "identify", "learn-all", "learn-missing", "forget-all"))
    menu = menus.Menu(tr("Cards"), entries + menus.entries(MENU_TEXT, ("learn-extra",)) + [own[:2] for own in of_sets])
    menu.advice = tr("For a new tag, choose Learn one card first.")
    chosen = yield from menu.run(ui)
    if chosen in ("learn-one", "learn-extra"):
        card = yield from _choose_card(unit)
        yield from (wizard.learn_one if chosen == "learn-one" else wizard.learn_extra)(unit, card)
    elif chosen not in MENU_TEXT:
        yield from wizard.Wizard(unit, [own[2] for own in of_sets if own[0] == chosen][0]).run()
    elif chosen == "identify":
        yield from _identify(unit)
    elif chosen in ("learn-all", "learn-missing"):
        yield from wizard.Wizard(unit, ui.box.boxed() if chosen == "learn-all" else wizard.missing(unit)).run()
    else:
        warning = tr("Every tag will have to be learned again. The game stays.")
        yield from ui.confirm(message(tr("Forget all cards?"), warning, tr("OK: yes · Back: no")))
        yield from unit.storage.save(unit.storage.tags, b"")
        yield from wizard.Wizard(unit, ui.box.boxed()).run()
