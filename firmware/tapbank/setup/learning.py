"""Teaching the unit which tag is on which card."""

from binascii import hexlify

from tapbank import cards, edition
from tapbank.events import DOWN, OK, STRANGER, UP
from tapbank.ui import icons, lang, menus, picker, sounds, text
from tapbank.ui.fonts import BOLD, NORMAL
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import card_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.ui.canvas import Canvas
    from tapbank.unit import Unit

MENU_TEXT = {
    "learn-all": "Learn all cards",
    "learn-one": "Learn one card",
    "identify": "Identify a tag",
    "forget-all": "Forget all cards",
}
BOXED = list(range(cards.BOXED_TOKENS)) + list(range(cards.FIRST_DEED, cards.COUNT))


def _draw_card(canvas: "Canvas", card: int, detail: str, footnote: str) -> None:
    if cards.is_event(card):
        canvas.centre(card_name(card), 28, NORMAL)
    else:
        left = canvas.place(card_name(card), 20, 128, 29, BOLD, 1)
        canvas.stamp(icons.TOKENS[card] if cards.is_bank(card) else icons.CARD, left - 20, 16)
    canvas.centre(detail, 42, NORMAL)
    canvas.centre(footnote, 53)


def _card_screen(unit: "Unit", title: str, hint: str, card: int, footnote: str) -> Screen:
    if cards.is_deed(card):
        detail = edition.names(unit.memory.settings)[cards.deed_number(card) - 1]
    else:
        detail = tr("Bank card") if cards.is_bank(card) else tr("Event card")
    return Screen(title, hint, _draw_card, card, detail, footnote)


def _learn(unit: "Unit", card: int, event: int) -> "Dialogue[bool]":
    """Saves the tag that was just tapped as this card's, unless it is another's."""
    ui, tags = unit.ui, unit.memory.tags
    if event not in (STRANGER, card):
        ui.refuse(tr("That tag already belongs to {0}.", card_name(event)))
        return False
    if event == STRANGER:
        yield from unit.memory.save(tags, tags.learned(ui.uid, card))
    ui.tune = sounds.CHANGED
    return True


def learn_all(unit: "Unit", first_start: bool = False) -> "Dialogue[None]":
    ui, settings = unit.ui, unit.memory.settings
    at = 0
    while at < len(BOXED):
        card = BOXED[at]
        offer_language = first_start and not at
        footnote = tr("Already learned") if card in unit.memory.tags.value.values() else ""
        if ui.unsaved:
            footnote = tr("Not saved!")
        elif offer_language:
            footnote = tr("Down: språk / language")
        title = tr("Learn card {0} of {1}", at + 1, len(BOXED))
        screen = _card_screen(unit, title, tr("Tap it · OK: skip · Back: stop"), card, footnote)
        event = yield from ui.ask(screen, eager=True, any_tag=True)
        if event in (UP, DOWN) and offer_language:
            codes = lang.codes()
            code = codes[(codes.index(text.language) + (1 if event == DOWN else -1)) % len(codes)]
            yield from unit.memory.save(settings, settings.changed({"language": code}))
            unit.apply_settings()
        elif event == UP:
            at = max(0, at - 1)
        elif event in (OK, DOWN) or (yield from _learn(unit, card, event)):
            at += 1
    ui.tune = sounds.START


def _learn_one(unit: "Unit") -> "Dialogue[None]":
    ui = unit.ui
    players, ui.players = ui.players, None
    try:
        card = yield from picker.pick(ui, picker.BANK_CARDS)
    finally:
        ui.players = players
    screen = _card_screen(unit, tr("Learn one card"), tr("Tap its new tag · Back: leave"), card, "")
    while True:
        event = yield from ui.ask(screen, eager=True, any_tag=True)
        if event <= STRANGER and (yield from _learn(unit, card, event)):
            return


def _identify(unit: "Unit") -> "Dialogue[None]":
    ui = unit.ui
    title, hint = tr("Identify a tag"), tr("Tap any tag · Back: leave")
    screen = message(title, tr("Tap a tag to see which card it is."), hint, icons.CARD)
    while True:
        event = yield from ui.ask(screen, any_tag=True)
        uid = hexlify(ui.uid).decode().upper()
        if event == OK:
            return
        if event == STRANGER:
            screen = message(title, tr("Unknown tag") + "\n" + uid, hint)
        elif event < cards.COUNT:
            screen = _card_screen(unit, title, hint, event, uid)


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
        yield from unit.memory.save(unit.memory.tags, {})
        yield from learn_all(unit)
