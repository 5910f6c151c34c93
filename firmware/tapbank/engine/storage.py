"""Everything that the unit remembers, and what it tells the players when it cannot."""

from tapbank import loader
from tapbank.loader import Feature
from tapbank.store.files import Files, is_full
from tapbank.store.journal import Journal
from tapbank.store.settings import Settings
from tapbank.store.tags import Tags
from tapbank.ui import sounds
from tapbank.ui.dialogues import apart
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.drivers.battery import Battery
    from tapbank.store.earlier import EarlierGames
    from tapbank.store.pair import Pair
    from tapbank.typed import Any, Callable, Dialogue, Mapping, Sequence, T
    from tapbank.ui.session import Session

EARLIER: "Feature[type[EarlierGames]]" = Feature("tapbank.store.earlier", "EarlierGames")
_MAKE_ROOM: "Feature[Callable[[Files, Mapping[str, Journal]], bool]]" = Feature("tapbank.store.earlier", "make_room")


class Storage:
    def __init__(self, ui: "Session", battery: "Battery", games: "Sequence[str]") -> None:
        self._ui = ui
        self._battery = battery
        self.files = Files()
        self.files.recover()
        self.settings = Settings(self.files)
        self.tags = Tags(self.files)
        self.journals = {game: Journal(self.files, game) for game in games}
        self._pairs: "list[Pair[Any]]" = [self.settings, self.tags]
        self._pairs += [self.journals[game] for game in games]
        self.unsaved: "list[Pair[Any]]" = []
        self._reported: "list[object]" = []
        self.failing = False  # After a failed write, housekeeping waits until this is cleared.
        self.untidy = True

    def report(self) -> None:
        """Tells the players, once, of each file that was found damaged or too new, and of a game that had to go."""
        for pair in self._pairs:
            if pair.crowded_out:
                pair.crowded_out = False
                self._ui.notify(tr("The flash is nearly full"), tr("An earlier game was removed to make room."))
            if pair.newer and pair not in self._reported:
                self._reported.append(pair)
                self._ui.notify(
                    tr("Saved by a newer version"), tr("That data is left untouched. Update Tapbank to use it.")
                )
            fresh = [name for name in pair.damaged if name not in self._reported] if pair.damaged else None
            if fresh:
                self._reported += fresh
                self.untidy = True
                self._ui.notify(tr("Saved data was damaged"), self._loss(pair, fresh[0]))

    def _loss(self, pair: "Pair[Any]", name: str) -> str:
        if pair is self.tags:
            return tr("A card may have to be learned again.")
        if pair is self.settings:
            return tr("A setting may have to be chosen again.")
        if name.startswith("earlier/"):
            return tr("An earlier game may be missing.")
        if pair.value is None:
            return tr("The game could not be opened.")
        if name.startswith("history/"):
            return tr("The balances are right. Older receipts may be missing.")
        return tr("This is the last good state. Check the last receipt.")

    def _attempt(self, write: "Callable[..., None]", *values: object) -> str:
        """Returns why the write could not be done, or an empty text."""
        self.failing = True
        if self._battery.too_flat():
            return tr("The batteries are too flat to save. If they are not, turn off Battery gauge in Settings.")
        gave_way = False
        while True:
            try:
                write(*values)
                self.failing = False
                return ""
            except MemoryError:
                if gave_way:
                    return tr("The memory is short just now.")
                loader.give_way()
                gave_way = True
                continue
            except OSError as error:
                if not is_full(error):
                    return tr("The flash memory is failing.")
            if not self._make_room():
                return tr("The flash memory is full.")

    def _make_room(self) -> bool:
        try:
            with _MAKE_ROOM as make_room:
                return make_room(self.files, self.journals)
        except (OSError, MemoryError):
            return False

    def _write(self, pair: "Pair[Any]", value: "Any") -> None:
        has_room = True
        if isinstance(pair, Journal) and pair.leaving:
            with EARLIER as earlier:
                has_room = earlier(pair).put_aside(value)
        pair.write(value)
        pair.crowded_out = pair.crowded_out or not has_room

    def save(self, pair: "Pair[T]", value: "T") -> "Dialogue[None]":
        """Writes `value`, and then gives it to the pair. If the write fails, the players go on unsaved or cancel."""
        return apart(self._save(pair, value))  # littlefs needs much of the stack.

    def _save(self, pair: "Pair[T]", value: "T") -> "Dialogue[None]":
        self.report()  # This comes first, since a write mends what is damaged.
        self.untidy = True
        too_new = tr("The saved data is from a newer version.") if pair.newer else ""
        problem = too_new or self._attempt(self._write, pair, value)
        if problem and pair not in self.unsaved:
            self._ui.tune = sounds.ALARM
            yield from self._ui.confirm(message(tr("Not saved!"), problem, tr("OK: go on unsaved · Back: no")))
            self.unsaved.append(pair)
        pair.value = value
        if problem:
            pair.stale = self.untidy = True
        elif pair in self.unsaved:
            self.unsaved.remove(pair)

    def save_if_possible(self, pair: "Pair[T]", value: "T") -> None:
        """Saves when the unit is idle. That is enough for what no receipt promises, such as a game's clock."""
        pair.value = value
        pair.stale = self.untidy = True

    def save_at_once(self, pair: "Pair[T]", value: "T") -> None:
        """Saves now and asks nothing, for when a crash may come before the unit is idle."""
        self.save_if_possible(pair, value)
        self._attempt(self._write, pair, value)

    def tidy(self) -> None:
        """Does one piece of housekeeping."""
        self._attempt(self._tidy)
        self.report()
        if self.unsaved:
            self.unsaved = [pair for pair in self.unsaved if pair.stale]
            self._ui.changed |= not self.unsaved

    def _tidy(self) -> None:
        for pair in self._pairs:
            if pair.stale and not pair.newer:
                self._write(pair, pair.value)
            elif not pair.tidy():
                if not (isinstance(pair, Journal) and pair.needs_clearing()):
                    continue
                with EARLIER as earlier:
                    pair.is_cleared = not earlier(pair).clear_one()
            loader.collect()
            return
        self.untidy = False
