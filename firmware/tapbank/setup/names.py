"""Giving a bank card a name, a letter at a time."""

from tapbank import cards
from tapbank.engine import family
from tapbank.inputs import Cancel
from tapbank.marks import translatable
from tapbank.ui import icons, menus, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import TOKEN_TEXT, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.session import Session

LONGEST = 8
# One list is on the screen at a time, so that the usual letters are few presses away.
LISTS = (
    "abcdefghijklmnopqrstuvwxyzæøå",
    " -'éèêëáàâäãçíìîïñóòôöõúùûüýÿðþß",
    "1234567890.,!?&+*/=@#%$:;()<>[]{}_\\^`|~",
)
DONE, MORE, SHIFT = "done", "more", "shift"
_KEY_TEXT = translatable({DONE: "Done", MORE: "Other letters and signs", SHIFT: "Capital or small"})
_KEYS = {MORE: "é1", SHIFT: "Aa", " ": "..."}


def capital(letter: str) -> str:
    """MicroPython's own `upper` knows ASCII alone."""
    return chr(ord(letter) - 32) if "a" <= letter <= "z" or "à" <= letter <= "þ" else letter


class _Letters(menus.Menu):
    def __init__(self, token: int, name: str, letters: "list[str]", start: str) -> None:
        keys = menus.entries(_KEY_TEXT, (DONE, MORE, SHIFT))
        entries = [(letter, tr("A space") if letter == " " else letter) for letter in letters]
        title = "%s: %s%s" % (tr(TOKEN_TEXT[token]), name, "_" * (len(name) < LONGEST))
        super().__init__(title, keys[:1] + entries + keys[1:] * bool(letters), start)
        self.timeout = 0
        self._back = tr("Back: erase") if name else tr("Back: leave")

    def screen(self) -> Screen:
        return Screen(self.title, tr("OK: choose") + " · " + self._back, self._draw)

    def _draw(self, canvas: "Canvas") -> None:
        if canvas.large:
            super()._draw(canvas)
            return
        canvas.rect(54, 18, 20, 18, 1)
        for step in range(-3, 4) if len(self.ids) > 1 else (0,):
            entry, left = self.ids[(self.at + step) % len(self.ids)], 56 + 18 * step
            if entry == DONE:
                canvas.stamp(icons.TICK, left + 4, 23)
            else:
                canvas.place(_KEYS.get(entry, entry), left, left + 16, 31, NORMAL, 1)
        label = self.entries[self.at][1]
        canvas.centre(label if len(label) > 1 else "", 45)
        canvas.centre(tr("Up or Down: letters") if len(self.ids) > 1 else "", 53)


def _spell(ui: "Session", token: int, name: str) -> "Dialogue[str]":
    """`back` erases a letter, and cancels when none is left."""
    listed, shifted, key = 0, False, DONE
    while True:
        capitals = (name[-1:] in ("", " ", "-")) != shifted
        letters = [capital(letter) if capitals else letter for letter in LISTS[listed] * (len(name) < LONGEST)]
        try:
            key = yield from _Letters(token, name, letters, key).run(ui)
        except Cancel:
            if not name:
                raise
            name, key = name[:-1], DONE
            continue
        if key == DONE:
            return name.strip()
        if key == MORE:
            listed = (listed + 1) % len(LISTS)
        elif key == SHIFT:
            shifted = not shifted
        else:
            name, listed, shifted, key = name + key, 0, False, DONE


def run(unit: "Unit") -> "Dialogue[None]":
    """The list of bank cards stays until `back`, since a family names several."""
    token = 0
    while True:
        names = family.names(unit.storage.settings.value) or [""] * len(cards.TOKENS)
        entries = [
            (card, tr(TOKEN_TEXT[at]) + (names[at] and ": " + token_name(at))) for at, card in enumerate(cards.TOKENS)
        ]
        menu = menus.Menu(tr("Name which card?"), entries, cards.TOKENS[token])
        menu.takes_card = lambda _entry, card: cards.is_bank(card)
        yield from menu.run(unit.ui)
        token = menu.at if menu.card is None else menu.card
        try:
            names[token] = yield from _spell(unit.ui, token, names[token])
        except Cancel:
            continue
        yield from unit.change_settings({family.NAMES: "\t".join(names)})
        unit.ui.tune = sounds.CHANGED
        for other in range(len(cards.TOKENS)):
            if other != token and token_name(other).lower() == token_name(token).lower():
                unit.ui.refuse(tr("Saved, but {0} has the same name.", tr(TOKEN_TEXT[other])))
