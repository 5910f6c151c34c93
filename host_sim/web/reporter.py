"""What the page shows of a unit, as plain data in named parts."""

import base64
import dataclasses
import itertools
from collections.abc import Iterator
from typing import Any

from tapbank import computers
from tapbank.app.games import BOX
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.language import Saying, spoken
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import GameView, View
from tapbank.host_sim.web import advice, ledger, wording
from tapbank.host_sim.web.sources import Readable
from tapbank.host_sim.web.turn_log import TurnLog
from tapbank.host_sim.web.undoing import UndoWatch
from tapbank.ui.screen import ANY_CARD, ANY_TAG
from tapbank.ui.text import tr

_books = itertools.count()


class GameReporter:
    """Reports the parts of the page that a real unit and a simulated unit both have."""

    def __init__(self, unit: Readable) -> None:
        self._unit = unit
        self._view: View | None = None
        self._before: GameView | None = None
        self._latest: GameView | None = None
        self._told: object = ()
        self._book: object = None
        self._book_number = 0
        self._ledger = ledger.Ledger(unit)
        self._log = TurnLog(unit.entry)
        self._undoing = UndoWatch(unit.entry)
        self._announced: list[str] = []
        self._games_parts: dict[str, Any] = {}
        self._read_from: object = None
        self._last_history: dict[str, Any] | None = None

    def read_history_again(self) -> None:
        """Forgets what was read of the history, since more of it has come from a real unit."""
        self._ledger, self._told = ledger.Ledger(self._unit), ()

    def drop_receipts(self) -> None:
        """Makes the page drop the receipts that it has."""
        self._book, self._told = None, ()

    def game_parts(self, view: View | None, everything: bool = False) -> Iterator[tuple[str, Any]]:
        if view is None:
            if everything or self._told:
                yield from self._while_off()
            self.drop_receipts()
            return
        if everything or view != self._view:
            self._view = view
            self._observe(view)
            self._read_games_parts(view)
            yield from self._around_the_game(view)
            if not view.amount:  # An auction is still running while its price is entered.
                self._announced = list(view.announcement)
            yield "announcement", self._announced or self._undone(view)
        game = self._without_spoilers(view)
        if everything or (game, view.language, view.token_names) != self._told:
            self._told = game, view.language, view.token_names
            yield "game", game and _game(game, view)
            self._last_history = self._history(view)
            yield "history", self._last_history
            yield "log", self._log.report(game, view.language, view.token_names)

    def keep_up(self) -> None:
        """Lets the reporter see each save, when `parts` is not called after every one."""
        if view := self._unit.view():
            self._observe(view)

    def _observe(self, view: View) -> None:
        self._log.gather(view.game)
        self._undoing.observe(view.game if view.game and GAMES[view.game.id].ledger else None)

    def _undone(self, view: View) -> list[str]:
        if not (view.game and self._undoing.undone):
            return []
        with spoken(view.language, view.token_names):
            return [tr("Undone"), *ledger.told(view.game, self._undoing.undone)["lines"][:2]]

    def _while_off(self) -> Iterator[tuple[str, Any]]:
        """Yields the last game, without what went with the power, such as an open debt."""
        game, view = self._latest, self._view
        if view:
            yield from self._around_the_game(view)
        yield "game", view and game and _game(dataclasses.replace(game, details={}), view)
        yield "announcement", []
        yield "history", self._last_history
        yield "log", view and self._log.report(game, view.language, view.token_names)

    def _around_the_game(self, view: View) -> Iterator[tuple[str, Any]]:
        yield from wording.parts(view.language, view.token_names).items()
        yield from self._games_parts.items()

    def _without_spoilers(self, view: View) -> GameView | None:
        """Returns the game to show.

        Where a turn is saved before it is shown, the page stays a turn behind while the screen moves.
        """
        if view.game != self._latest:
            self._before, self._latest = self._latest, view.game
        shown_late = all(game and GAMES[game.id].page.SHOWN_LATE for game in (self._before, self._latest))
        if not (view.moving and shown_late):
            self._before = self._latest
        return self._before

    def _read_games_parts(self, view: View) -> None:
        on, previews = view.game, self._unit.previews()
        if view.game_id and not on:
            previews = previews | {view.game_id: previews.get(view.game_id, {}) | {"chosen": view.set_up.chosen}}
        if (on, previews, view.language) == self._read_from:  # only the screen has changed
            return
        self._read_from = on, previews, view.language
        with spoken(view.language):
            for name, game in GAMES.items():
                self._games_parts.update(game.page.parts(on if on and on.id == name else None, previews.get(name, {})))

    def _history(self, view: View) -> dict[str, Any] | None:
        game = view.game
        if game is None or not GAMES[game.id].ledger:
            self._book = None
            return None
        if (book := (game.id, game.generation, game.names, view.language, view.token_names)) != self._book:
            self._book, self._book_number, self._ledger = book, next(_books), ledger.Ledger(self._unit)
        # The page keeps its earlier receipts for as long as `book`, which identifies this history, is the same.
        return {"book": self._book_number, **self._ledger.refresh(game, view.language, view.token_names)}

    def earlier_receipts(self, before: int) -> dict[str, Any]:
        view = self._unit.view()
        if not view or not view.game or not GAMES[view.game.id].ledger:
            raise UserError(Saying("The receipts are in the unit: it must be on, with a game that has them."))
        return self._ledger.receipts(view.game, view.language, before, ledger.EARLIER, view.token_names)


class Reporter(GameReporter):
    """A simulated unit also has a screen, sounds and a bench."""

    _unit: Simulator

    def __init__(self, unit: Simulator) -> None:
        super().__init__(unit)
        self._cards = {uid: BOX.script_name(card) for card, uid in unit.stickers.items()}
        self._last_tone = unit.parts.tones[-1] if unit.parts.tones else None
        self._learning = False

    def new_tones(self) -> list[tuple[float, int]]:
        """Returns each change of the piezo since the last call, as a time in milliseconds and a pitch."""
        tones = self._unit.parts.tones
        new = list(itertools.takewhile(lambda tone: tone is not self._last_tone, reversed(tones)))
        self._last_tone = tones[-1] if tones else None
        return [(us / 1000, pitch) for us, pitch in reversed(new)]

    def parts(self, everything: bool = False) -> Iterator[tuple[str, Any]]:
        """Yields the page's parts, with the screen first. While the unit is off, the game stays as it was last seen."""
        unit, view = self._unit, self._unit.view()
        panel = unit.parts.panel
        pixels = base64.b64encode(unit.pixels()).decode()
        yield "screen", {"pixels": pixels, "contrast": panel.contrast, "lines": _spoken_lines(view)}
        yield "bench", self._bench(view)
        seen = view or self._view
        if seen and (everything or seen != self._view):
            self._learning = advice.is_learning(seen, self._learning)
            yield "advice", advice.report(seen, self._learning)
            yield "scene", _scene(seen, self._learning)
        yield from self.game_parts(view, everything)

    def _bench(self, view: View | None) -> dict[str, Any]:
        unit = self._unit
        reader, panel = unit.parts.reader, unit.parts.panel
        faults = {
            "reader absent": reader.absent,
            "reader hang": reader.hung,
            "oled absent": panel.absent,
            "flash full": unit.bench.flash.error,
        }
        return {
            "powered": unit.powered,
            "asleep": bool(view) and not panel.on and not panel.absent,
            "faults": [fault for fault, broken in faults.items() if broken],
            "lying": [self._cards.get(tag.uid, f"tag {tag.uid.hex().upper()}") for tag in reader.tags],
            "pressed": [name for name, pin in unit.parts.profile.buttons.items() if pin in unit.parts.pressed],
        }


def _spoken_lines(view: View | None) -> list[str]:
    """Returns the screen for a screen reader, which cannot see the arrow at a menu's entry."""
    lines = view.lines() if view else []
    if not (view and lines and view.label) or view.covered or view.refusing:
        return lines
    with spoken(view.language):
        return [tr("Highlighted: {0}, ticked" if view.ticked else "Highlighted: {0}", view.label), *lines]


def _scene(view: View, learning: bool) -> dict[str, Any]:
    """Returns what decides which cards lie on the table, and how large."""
    takes = 0 if view.moving else view.traits  # A try of Hold on! lets any tag through, only to ignore it.
    players, seated, _ = view.set_up
    return {
        "game": view.game_id,
        "lobby": [{"token": token, "computer": computers.level_of(seated, token)} for token in players],
        "learning": learning or bool(takes & ANY_TAG),
        "joining": bool(takes & ANY_CARD),
        "large": view.large,
    }


def _game(view: GameView, unit: View) -> dict[str, Any]:
    game = GAMES[view.id]
    with spoken(unit.language, unit.token_names):
        title, panel = tr(game.manifest.label), game.page.panel(view)
    return {"id": view.id, "title": title, "winners": game.script.winners(view)} | panel
