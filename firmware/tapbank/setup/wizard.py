"""Learning the box's cards one after another, or a single one. Up takes back a tag that replaced another."""

from tapbank.inputs import BACK, DOWN, NOTHING, OK, STRANGER, UP, Cancel
from tapbank.store.tags import MOST_OF_A_CARD, pack_tags
from tapbank.ui import icons, lang, menus, sounds, text
from tapbank.ui.fonts import NORMAL
from tapbank.ui.measure import boldest, fitting
from tapbank.ui.screen import ANY_TAG, EXPECTS_CARD, Screen, message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.canvas import Canvas

    Lost = list[tuple[bytes, int]]  # These are the tags that cards lost in one step, each with its card.


def _draw_card(canvas: "Canvas", name: str, icon: "bytes | None", detail: str, footnote: str) -> None:
    if icon:
        canvas.stamp(icon, canvas.place(name, 20, 128, 29, boldest(name), 1) - 20, 16)
    else:
        canvas.centre(name, 28, NORMAL)
    canvas.centre(detail, 42, NORMAL)
    canvas.centre(footnote, 53)


def card_screen(unit: "Unit", title: str, hint: str, card: int, footnote: str) -> Screen:
    own = unit.ui.box.set_of(card)
    detail = own.detail(card, unit.storage.settings.value)
    return Screen(title, hint, _draw_card, own.name(card), own.icon(card), detail, footnote)


def missing(unit: "Unit") -> "list[int]":
    learned = unit.storage.tags.known()
    return [card for card in unit.ui.box.boxed() if card not in learned]


def _learn(unit: "Unit", card: int, given: int, may_move: bool) -> "Dialogue[Lost | None]":
    """Saves the tag that was just tapped as this card's. Returns None if it must stay another card's."""
    ui, tags = unit.ui, unit.storage.tags
    if given not in (STRANGER, card) and not may_move:
        ui.refuse(tr("That tag already belongs to {0}.", ui.box.name(given)))
        return None
    uid, lost = ui.uid, []
    if given != card:
        lost = [(old, owner) for old, owner in tags.cards().items() if owner == card or old == uid]
        yield from unit.storage.save(tags, tags.learned(uid, card))
    ui.tune = sounds.AGAIN if lost else sounds.CHANGED
    return lost


def _take_back(unit: "Unit", card: int, lost: "Lost") -> "Dialogue[None]":
    tags = {uid: owner for uid, owner in unit.storage.tags.cards().items() if owner != card}
    tags.update(lost)
    yield from unit.storage.save(unit.storage.tags, pack_tags(tags))
    unit.ui.tune = sounds.UNDONE


def _loss(unit: "Unit", card: int, lost: "Lost") -> str:
    for _, owner in lost:
        if owner != card:
            return fitting(128, tr("Moved from {0} · Up: undo", unit.ui.box.name(owner)), tr("Tag moved · Up: undo"))
    return fitting(128, tr("Replaced {0}'s tag · Up: undo", unit.ui.box.name(card)), tr("Tag replaced · Up: undo"))


def _is_taken_back(unit: "Unit", screen: Screen, may: bool) -> "Dialogue[bool]":
    """Shows the last screen, and returns whether Up undid its step. Back is used up, or it would leave a lobby too."""
    given = yield from unit.ui.glance(screen, menus.TIMEOUT_MS, (BACK, UP) if may else (BACK,))
    return may and given == UP


def learn_one(unit: "Unit", card: int) -> "Dialogue[None]":
    ui = unit.ui
    while True:
        screen = card_screen(unit, tr("Learn one card"), tr("Tap its new tag · Back: leave"), card, "")
        given = yield from ui.ask(screen, 0, EXPECTS_CARD | ANY_TAG)
        lost = (yield from _learn(unit, card, given, False)) if given <= STRANGER else None
        if lost is not None:
            news = _loss(unit, card, lost) if lost else ""
            screen = card_screen(unit, tr("The card is learned"), tr("Back: go on"), card, news)
            if not (yield from _is_taken_back(unit, screen, bool(lost))):
                return
            yield from _take_back(unit, card, lost)


def learn_extra(unit: "Unit", card: int) -> "Dialogue[None]":
    """Gives a card one more tag, as for its twin in another box."""
    ui, tags = unit.ui, unit.storage.tags
    if tags.known().count(card) >= MOST_OF_A_CARD:
        ui.refuse(tr("A card can have {0} tags at most.", MOST_OF_A_CARD))
        return
    screen = card_screen(unit, tr("Add a second tag"), tr("Tap its new tag · Back: leave"), card, "")
    while (given := (yield from ui.ask(screen, 0, EXPECTS_CARD | ANY_TAG))) != STRANGER:
        if given < STRANGER:
            ui.refuse(tr("That tag already belongs to {0}.", ui.box.name(given)))
    yield from unit.storage.save(tags, tags.learned(ui.uid, card, is_extra=True))
    ui.tune = sounds.CHANGED
    screen = card_screen(unit, tr("The card is learned"), tr("Back: go on"), card, tr("Its old tag works too"))
    yield from _is_taken_back(unit, screen, False)


class Wizard:
    def __init__(self, unit: "Unit", cards: "Sequence[int]", is_new: bool = False) -> None:
        self._unit = unit
        self._cards = cards
        self._is_new = is_new
        self._at = 0
        self._furthest = 0  # At any step before this one, the user has gone back to mend the order.
        self._lost: "dict[int, Lost]" = {}  # The key is the step in which the tags were lost.
        self._just_learned = NOTHING  # This is kept so that a double tap moves no tag.

    def run(self) -> "Dialogue[None]":
        while True:
            if self._at < len(self._cards):
                yield from self._step(self._cards[self._at])
            elif (yield from self._finish()):
                return

    def _news(self) -> str:
        lost = self._lost.get(self._at - 1)
        return _loss(self._unit, self._cards[self._at - 1], lost) if lost else ""

    def _step(self, card: int) -> "Dialogue[None]":
        unit, ui, boxed = self._unit, self._unit.ui, self._unit.ui.box.boxed()
        offer_language = self._is_new and not self._at
        footnote = self._news() or (tr("Already learned") if card in unit.storage.tags.known() else "")
        if unit.storage.unsaved:
            footnote = tr("Not saved!")
        elif offer_language:
            footnote = tr("Down: språk / language")
        whole = boxed if card in boxed else list(self._cards)
        title = tr("Learn card {0} of {1}", whole.index(card) + 1, len(whole))
        screen = card_screen(unit, title, tr("Tap it · OK: skip · Back: stop"), card, footnote)
        given = yield from ui.ask(screen, 0, EXPECTS_CARD | ANY_TAG)
        if given in (UP, DOWN) and offer_language:
            codes = lang.codes()
            code = codes[(codes.index(text.language) + (1 if given == DOWN else -1)) % len(codes)]
            changes = {"language": code}
            for setting in unit.settings:
                changes.update(setting.for_language(code))
            yield from unit.change_settings(changes)
        elif given == UP:
            yield from self._go_back()
        elif given in (OK, DOWN):
            self._go_on(NOTHING)
        else:
            lost = yield from _learn(unit, card, given, self._at < self._furthest and given != self._just_learned)
            if lost is not None:
                self._lost[self._at] = lost
                self._go_on(card)

    def _go_on(self, learned: int) -> None:
        self._at += 1
        self._furthest = max(self._furthest, self._at)
        self._just_learned = learned

    def _go_back(self) -> "Dialogue[None]":
        self._at = max(0, self._at - 1)
        self._just_learned = NOTHING
        lost = self._lost.pop(self._at, None)
        if lost:
            yield from _take_back(self._unit, self._cards[self._at], lost)

    def _finish(self) -> "Dialogue[bool]":
        learned = self._unit.storage.tags.known()
        left = len(set(missing(self._unit) + [card for card in self._cards if card not in learned]))
        ui, news = self._unit.ui, self._news()
        verdict = tr("Cards not learned yet: {0}", left) if left else tr("Every card is learned.")
        screen = message(tr("Done"), verdict, news or tr("Back: go on"), None if left else icons.CARD)
        ui.tune = sounds.START
        if not (yield from _is_taken_back(self._unit, screen, bool(news))):
            return True
        yield from self._go_back()
        return False


def first_start(unit: "Unit") -> "Dialogue[None]":
    try:
        yield from Wizard(unit, unit.ui.box.boxed(), is_new=True).run()
    except Cancel:
        pass
