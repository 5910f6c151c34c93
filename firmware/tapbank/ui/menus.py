"""Menus are data: a list of (id, label). Scripts choose by id."""

from tapbank import cards
from tapbank.inputs import DOWN, OK, UP
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import EXPECTS_CARD, ROWS, Screen, row_baseline
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Callable, Container, Dialogue, Iterable, Sequence, Text
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.session import Session

    Entry = tuple[str, str]

TIMEOUT_MS = 30_000


def entries(labels: "dict[str, Text]", ids: "Iterable[str]") -> "list[Entry]":
    return [(entry, tr(labels[entry])) for entry in ids]


class Menu:
    """`ticked` entries get a tick. `takes_card(id, card)` says whether a card ends the menu at that id."""

    def __init__(self, title: str, entries: "Sequence[Entry]", start: str = "") -> None:
        self.show(title, entries, start)
        self.ticked: "Container[str]" = ()
        self.takes_card: "Callable[[str, int], bool] | None" = None
        self.card_hints: "Container[str]" = ()
        self.hint = self.advice = ""  # These replace the usual hint, and the usual answer to an unknown tag.
        self.timeout, self.traits = TIMEOUT_MS, 0
        self.card: "int | None" = None  # If a card ended the menu, it is left here.
        self.groups: "dict[str, list[Entry]]" = {}
        self.nested = False  # A nested menu is only a part, and `back` leads towards the whole.

    def show(self, title: str, entries: "Sequence[Entry]", start: str = "") -> None:
        self.title = title
        self.entries = entries
        self.ids = [entry[0] for entry in entries]
        self.at = self.ids.index(start) if start in self.ids else 0

    def screen(self) -> Screen:
        """A subclass may draw the choice in another way."""
        usual = tr("Tap a bank card, or OK") if self.wants_card() else tr("OK: choose · Back: leave")
        return Screen(self.title, self.hint or usual, self._draw)

    def _draw(self, canvas: "Canvas") -> None:
        if canvas.large:
            for row, (entry, label) in enumerate(self.entries[self.at : self.at + ROWS]):
                canvas.centre("[x] " * (entry in self.ticked) + label, row_baseline(row))
            return
        # The list moves a page at a time, so that most presses redraw two rows.
        first = self.at - self.at % ROWS
        for row, (entry, label) in enumerate(self.entries[first : first + ROWS]):
            baseline = row_baseline(row)
            if first + row == self.at:
                canvas.stamp(icons.ARROW, 0, baseline - 8)
            ticked = entry in self.ticked
            canvas.place(label, 8, 115 if ticked else 124, baseline, NORMAL, 0)
            if ticked:
                canvas.stamp(icons.TICK, 116, baseline - 8)
        pages = (len(self.ids) + ROWS - 1) // ROWS
        if pages > 1:
            canvas.fill_rect(126, 13 + first // ROWS * 41 // pages, 2, 41 // pages, 1)

    def wants_card(self) -> bool:
        return self.ids[self.at] in self.card_hints

    def run(self, ui: "Session") -> "Dialogue[str]":
        """Returns the id that was chosen. Cancels on `back`, and after `timeout` ms of nothing unless that is 0."""
        while True:
            screen = self.screen()
            screen.menu, screen.advice = self, self.advice
            given = yield from ui.ask(screen, self.timeout, self.traits | EXPECTS_CARD * self.wants_card())
            if given in (UP, DOWN):
                self.at = (self.at + (1 if given == DOWN else -1)) % len(self.ids)
            elif given == OK:
                return self.ids[self.at]
            elif cards.is_card(given) and self.takes_card and self.takes_card(self.ids[self.at], given):
                self.card = given
                return self.ids[self.at]
            else:
                ui.refuse(tr('The menu is at "{0}". Back leaves it.', self.entries[self.at][1]))


def choose(ui: "Session", title: str, entries: "Sequence[Entry]", current: str = "") -> "Dialogue[str]":
    menu = Menu(title, entries, current)
    menu.ticked = (current,)
    return menu.run(ui)
