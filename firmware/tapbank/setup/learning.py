"""Teaching the unit which tag is on which card."""

from binascii import hexlify

from tapbank import cards
from tapbank.inputs import DOWN, OK, STRANGER, UP, Cancel
from tapbank.ui import icons, lang, menus, picker, sounds, text
from tapbank.ui.box import BANK_CARDS
from tapbank.ui.fonts import BOLD, NORMAL
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas

MENU_TEXT = {
    "learn-all": "Learn all cards",
    "learn-one": "Learn one card",
    "identify": "Identify a tag",
    "forget-all": "Forget all cards",
}


def _draw_card(canvas: "Canvas", name: str, icon: "bytes | None", detail: str, footnote: str) -> None:
    if icon:
        canvas.stamp(icon, canvas.place(name, 20, 128, 29, BOLD, 1) - 20, 16)
    else:
        canvas.centre(name, 28, NORMAL)
    canvas.centre(detail, 42, NORMAL)
    canvas.centre(footnote, 53)


def _card_screen(unit: "Unit", title: str, hint: str, card: int, footnote: str) -> Screen:
    own = unit.ui.box.set_of(card)
    detail = own.detail(card, unit.storage.settings.value)
    return Screen(title, hint, _draw_card, own.name(card), own.icon(card), detail, footnote)


def _learn(unit: "Unit", card: int, given: int) -> "Dialogue[bool]":
    """Saves the tag that was just tapped as this card's, unless it is another's."""
    ui, tags = unit.ui, unit.storage.tags
    if given not in (STRANGER, card):
        ui.refuse(tr("That tag already belongs to {0}.", ui.box.name(given)))
        return False
    if given == STRANGER:
        yield from unit.storage.save(tags, tags.learned(ui.uid, card))
    ui.tune = sounds.CHANGED
    return True


def learn_all(unit: "Unit", is_new: bool = False) -> "Dialogue[None]":
    ui, boxed = unit.ui, unit.ui.box.boxed()
    at = 0
    while at < len(boxed):
        card = boxed[at]
        offer_language = is_new and not at
        footnote = tr("Already learned") if card in unit.storage.tags.value.values() else ""
        if ui.unsaved:
            footnote = tr("Not saved!")
        elif offer_language:
            footnote = tr("Down: språk / language")
        title = tr("Learn card {0} of {1}", at + 1, len(boxed))
        screen = _card_screen(unit, title, tr("Tap it · OK: skip · Back: stop"), card, footnote)
        given = yield from ui.ask(screen, eager=True, any_tag=True)
        if given in (UP, DOWN) and offer_language:
            codes = lang.codes()
            code = codes[(codes.index(text.language) + (1 if given == DOWN else -1)) % len(codes)]
            yield from unit.change_settings({"language": code})
        elif given == UP:
            at = max(0, at - 1)
        elif given in (OK, DOWN) or (yield from _learn(unit, card, given)):
            at += 1
    ui.tune = sounds.START


def first_start(unit: "Unit") -> "Dialogue[None]":
    try:
        yield from learn_all(unit, is_new=True)
    except Cancel:
        pass


def _learn_one(unit: "Unit") -> "Dialogue[None]":
    ui = unit.ui
    players, ui.players = ui.players, None
    try:
        card = yield from picker.choose(ui, BANK_CARDS.numbers)
    finally:
        ui.players = players
    screen = _card_screen(unit, tr("Learn one card"), tr("Tap its new tag · Back: leave"), card, "")
    while True:
        given = yield from ui.ask(screen, eager=True, any_tag=True)
        if given <= STRANGER and (yield from _learn(unit, card, given)):
            return


def _identify(unit: "Unit") -> "Dialogue[None]":
    ui = unit.ui
    title, hint = tr("Identify a tag"), tr("Tap any tag · Back: leave")
    screen = message(title, tr("Tap a tag to see which card it is."), hint, icons.CARD)
    while True:
        given = yield from ui.ask(screen, any_tag=True)
        uid = hexlify(ui.uid).decode().upper()
        if given == OK:
            return
        if given == STRANGER:
            screen = message(title, tr("Unknown tag") + "\n" + uid, hint)
        elif cards.is_card(given):
            screen = _card_screen(unit, title, hint, given, uid)


def run(unit: "Unit") -> "Dialogue[None]":
    ui = unit.ui
    ids = ("learn-one", "identify", "learn-all", "forget-all")
    chosen = yield from menus.choose(ui, tr("Cards"), menus.entries(MENU_TEXT, ids))
    if chosen == "learn-one":
        yield from _learn_one(unit)
    elif chosen == "identify":
        yield from _identify(unit)
    elif chosen == "learn-all":
        yield from learn_all(unit)
    else:
        warning = tr("Every tag will have to be learned again. The game stays.")
        yield from ui.confirm(message(tr("Forget all cards?"), warning, tr("OK: yes · Back: no")))
        yield from unit.storage.save(unit.storage.tags, {})
        yield from learn_all(unit)
