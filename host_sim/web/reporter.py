"""What the page shows of a unit, as plain data in named parts."""

import base64
import itertools
from collections.abc import Iterator
from typing import Any

from tapbank import cards, games
from tapbank.banking import board
from tapbank.banking.state import BANK, GUIDED, POT
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import bridge
from tapbank.host_sim.script.grammar import GAMES
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import GameView, View
from tapbank.host_sim.web import ledger

_books = itertools.count()


class Reporter:
    def __init__(self, unit: Simulator) -> None:
        self._unit = unit
        self._cards = {uid: cards.script_name(card) for card, uid in unit.stickers.items()}
        self._last_tone = unit.parts.tones[-1] if unit.parts.tones else None
        self._view: View | None = None
        self._before: GameView | None = None
        self._latest: GameView | None = None
        self._told: object = ()
        self._book: object = None
        self._book_number = 0
        self._ledger = ledger.Ledger(unit)

    def new_tones(self) -> list[tuple[float, int]]:
        """When the piezo changed, in milliseconds, and to what pitch."""
        tones = self._unit.parts.tones
        new = list(itertools.takewhile(lambda tone: tone is not self._last_tone, reversed(tones)))
        self._last_tone = tones[-1] if tones else None
        return [(us / 1000, pitch) for us, pitch in reversed(new)]

    def parts(self, everything: bool = False) -> Iterator[tuple[str, Any]]:
        """The screen comes first. While the unit is off, the game stays as it was last seen."""
        unit, view = self._unit, self._unit.view()
        panel = unit.parts.panel
        pixels = base64.b64encode(unit.pixels()).decode()
        yield "screen", {"pixels": pixels, "contrast": panel.contrast, "lines": view.lines() if view else []}
        yield "bench", self._bench(view)
        if view is None:
            self._book = None
            self._told = ()
            if everything:
                yield from (("game", None), ("history", None))
            return
        if everything or view != self._view:
            self._view = view
            yield "deeds", self._deeds(view.game)
        game = self._without_spoilers(view)
        if everything or (game, view.language) != self._told:
            self._told = game, view.language
            yield "game", game and _game(game)
            yield "history", self._history(view)

    def _without_spoilers(self, view: View) -> GameView | None:
        """Forbidden Bridge saves a turn before it shows it, so the page stays a turn behind while the screen moves."""
        if view.game != self._latest:
            self._before, self._latest = self._latest, view.game
        both_bridge = all(game and game.id == "bridge" for game in (self._before, self._latest))
        if not (view.moving and both_bridge):
            self._before = self._latest
        return self._before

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

    def _deeds(self, game: GameView | None) -> list[dict[str, Any]]:
        if game and game.id == "banking":
            names, prices = game.names, game.banking().prices
        else:
            prices, names = self._unit.probe("edition")
        rows = zip(names, prices or board.PRICES, strict=True)
        return [{"name": name, "price": price, "rents": rents} for name, (price, *rents) in rows]

    def _history(self, view: View) -> dict[str, Any] | None:
        game = view.game
        if game is None or game.id != "banking":
            self._book = None
            return None
        if (book := (game.generation, game.names, view.language)) != self._book:
            self._book, self._book_number, self._ledger = book, next(_books), ledger.Ledger(self._unit)
        # The page keeps the earlier receipts that it has, for as long as the book is the same.
        return {"book": self._book_number, **self._ledger.refresh(game, view.language)}

    def earlier_receipts(self, before: int) -> dict[str, Any]:
        view = self._unit.view()
        if not view or not view.game or view.game.id != "banking":
            raise UserError("The receipts are in the unit: it must be on, with a banking game.")
        return self._ledger.receipts(view.game, view.language, before, ledger.EARLIER)


def _game(view: GameView) -> dict[str, Any]:
    shared = {"id": view.id, "title": dict(games.GAMES)[view.id], "winners": GAMES[view.id].winners(view)}
    return shared | (_DETAILS[view.id](view) if view.id in _DETAILS else {})


def _bridge(view: GameView) -> dict[str, Any]:
    told = bridge.describe(view.state)
    players = []
    for name in told.get("players") or told["explorers"]:
        lines = []
        if who := told.get("explorers", {}).get(name):
            place = [who["at"].capitalize(), who["lying"] and "lying down", who["at the edge"] and "at the edge"]
            lines = [", ".join(filter(None, place)), f"Jewels: {who['pack']} carried, {who['canoe']} in the canoe"]
        players.append({"token": cards.TOKENS.index(name), "lines": lines})
    jewels = ", ".join(f"{count} at {place}" for place, count in told.get("jewels", {}).items())
    return {
        "players": players,
        "mover": bridge.mover(view) if "turn" in told else None,
        "note": jewels and f"Jewels: {jewels.replace('idol', 'the idol')}",
    }


def _banking(view: GameView) -> dict[str, Any]:
    game = view.banking()
    guided = bool(game.options & GUIDED)
    return {
        "players": [
            {
                "token": token,
                "cash": game.cash[token],
                "wealth": game.wealth(token),
                "jailed": bool(game.jail[token]),
                "bankrupt": game.bankrupt == token,
                "owes": view.debt[1] if view.debt and view.debt[0] == token else 0,
                "at": game.at[token],
            }
            for token in game.players
        ],
        "owned": [
            {"deed": deed, "owner": game.owner(deed), "level": game.level(deed)}
            for deed in board.DEEDS
            if game.owner(deed) != BANK
        ],
        "pot": game.pot if game.options & POT else None,
        "guided": guided,
        "mover": game.mover if guided and not game.ended else None,
        "dice": game.dice,
    }


_DETAILS = {"banking": _banking, "bridge": _bridge}
