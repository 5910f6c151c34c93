"""A player's hands: everything reaches the firmware as tags in the field and levels on pins."""

from collections.abc import Callable, Sequence
from pathlib import Path

from tapbank import cards
from tapbank.app.games import BOX
from tapbank.host_sim.bench.chips.flash import NO_SPACE
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import GameView, View

TAP_MS = 300
PRESS_MS = 100
READING_MS = 150
_PATIENCE = 40  # A command gives up after this many presses.


class Unmet(Exception):
    """An `expect` did not hold, or a command could not be carried out."""

    def __init__(self, expected: str, found: str) -> None:
        super().__init__(f"expected {expected}, found {found}")
        self.expected, self.found = expected, found


class Player:
    def __init__(self, unit: Simulator) -> None:
        self.unit = unit
        self.save_picture: Callable[[Path], None] | None = None  # If set, this is called in place of writing the file.
        self.other_files: Sequence[Path | None] = ()  # A picture must not replace these files, which the command uses.
        self.nothing_to_pick = False  # The last `pick` came where the unit takes no card, which counts as a refusal.
        self._placed_at: float | None = None

    @property
    def just_placed(self) -> bool:
        return self.unit.ms == self._placed_at

    def view(self) -> View:
        """Returns what the unit shows, once any card that was just put down has been read."""
        if self.just_placed:
            self.unit.wait(READING_MS)
        view = self.unit.view()
        if view is None:
            raise Unmet("a running unit", "that it has stopped" if self.unit.powered else "the power off")
        return view

    def game(self, *kinds: str) -> GameView:
        game = self.view().game
        if game is None or (kinds and game.id not in kinds):
            raise Unmet(
                f"a {' or '.join(kinds)} game" if kinds else "a game", f"a {game.id} game" if game else "the lobby"
            )
        return game

    def _uid(self, card: int | bytes) -> bytes:
        return card if isinstance(card, bytes) else self.unit.stickers[card]

    def place(self, card: int | bytes) -> None:
        self.unit.place(self._uid(card))
        self._placed_at = self.unit.ms
        self.nothing_to_pick = False

    def lift(self, card: int | bytes) -> None:
        self.unit.lift(self._uid(card))

    def wait(self, ms: float) -> None:
        self.unit.wait(ms)

    def tap(self, card: int | bytes) -> None:
        self.place(card)
        self.wait(TAP_MS)
        self.lift(card)
        self.wait(TAP_MS)

    def press(self, button: str, ms: float = PRESS_MS) -> None:
        self.unit.set_button(button, True)
        self.wait(ms)
        self.unit.set_button(button, False)
        self.wait(PRESS_MS)

    def watch(self) -> View:
        """Lets an animation play out."""
        for _ in range(600):
            if not (view := self.view()).moving:
                return view
            self.wait(100)
        raise Unmet("the screen to come to rest", "it still moving after a minute")

    def _down_enters_a_price(self) -> bool:
        return self.view().way_to_amount == "down"

    def open_menu(self) -> View:
        if self._down_enters_a_price():
            self.wait(4 * PRESS_MS)  # Scripts count on the time that two refused presses of Down take.
            self.press("back")
        for button in ("down", "down", "back", "down", "back", "down"):
            if (view := self.watch()).menu:
                return view
            self.press(button)
        if not (view := self.watch()).menu:
            raise Unmet("a menu", "that none opens here")
        return view

    def _whole_menu(self) -> View:
        if self.view().nested:
            self.press("back")
        return self.open_menu()

    def _select(self, view: View, entry: str) -> None:
        self.highlight(view, entry)
        self.press("ok")

    def highlight(self, view: View, entry: str) -> None:
        down = (view.menu.index(entry) - view.menu.index(view.highlighted)) % len(view.menu)
        for _ in range(_PATIENCE):
            if self.view().highlighted == entry:
                return
            self.press("down" if 2 * down <= len(view.menu) else "up")
        raise Unmet(f"'{entry}' to be highlighted", "that the buttons do not get there")

    def wake(self) -> None:
        """Gets the unit ready for a command. A blank unit spends a press on waking, and a notice spends an `ok`."""
        panel = self.unit.parts.panel
        if ((view := self.view()).menu or view.amount) and not panel.on and not panel.absent:
            self.press("down")
        for _ in range(_PATIENCE):
            if not ((view := self.view()).covered and (view.menu or view.amount)):
                return
            self.press("ok")

    def choose(self, entries: Sequence[str]) -> None:
        for entry in entries:
            self.wake()
            was_open = bool(self.watch().menu)
            view = self.open_menu()
            if entry not in view.menu and not was_open and "bank-card" in view.menu:
                # Here the buttons pick a card. The menu itself is behind the dialogue.
                self.press("back")
                self.press("back")
                view = self.open_menu()
            view = self._whole_menu() if entry not in view.menu else view
            if entry not in view.menu + view.choices():
                raise Unmet(f"'{entry}' in the menu", ", ".join(view.choices()))
            if entry not in view.menu:
                self._select(view, next(group for group, ids in view.groups.items() if entry in ids))
            self._select(self.view(), entry)

    def pick(self, card: int) -> None:
        self.nothing_to_pick = False
        self.wake()
        if self._down_enters_a_price():
            self.wait(2 * PRESS_MS)  # Scripts count on the time that a refused press of Down takes.
            self.nothing_to_pick = True
            return
        if cards.is_bank(card) and self.watch().wants_card:
            self.press("ok")
        was_open = bool(self.watch().menu)
        if not was_open:
            self.press("down")
            if self.view().refusing and not self.view().menu:
                self.nothing_to_pick = True
                return
        view = self._whole_menu()
        if "pick" in view.menu:
            self._select(view, "pick")
        elif not set(BOX.route(card)) & set(view.menu):
            self.nothing_to_pick = True
            if not was_open:
                self.press("back")
            return
        while True:
            view = self.view()
            entry = next((entry for entry in BOX.route(card) if entry in view.menu), "")
            if not entry and "bank-card" in view.menu:  # The card belongs to another game.
                self.nothing_to_pick = True
                self.press("back")
                return
            if not entry:
                raise Unmet(f"a way to pick {BOX.script_name(card)}", f"the menu {', '.join(view.menu)}")
            self._select(view, entry)
            if entry == BOX.route(card)[0]:
                return

    def roll(self, result: tuple[int, int], unless: Callable[[], bool] = bool) -> bool:
        """Supplies the next roll, and presses `ok` until the roll is used.

        Returns False if `unless()` came true first.
        """
        self.unit.supply("roll", result)
        for _ in range(_PATIENCE):
            if unless():
                break
            self.press("ok")
            self.view()
            if "roll" not in self.unit.probe("unused"):
                return True
        self.unit.probe("withdraw", "roll")
        if not unless():
            raise Unmet("the unit to roll", "that it waits for something else")
        return False

    def seed(self, seed: int) -> None:
        self.unit.bench.random.seed(seed)

    def fault(self, fault: str) -> None:
        reader, panel, flash = self.unit.parts.reader, self.unit.parts.panel, self.unit.bench.flash
        if fault == "reader absent":
            reader.absent = True
            reader.reset()
        elif fault == "reader hang":
            reader.hung = True
        elif fault == "oled absent":
            panel.absent = True
            panel.reset()
        elif fault == "flash full":
            flash.error = NO_SPACE
        else:
            reader.absent = reader.hung = panel.absent = False
            flash.error = 0
