"""Where players join. It serves every game; the game's `Options` add their entries to its menu.

`Options(unit)` has `most_players`, `play_modules` (in the order to load them), `entries()`, `summary()`, the dialogue
`choose(id)`, and `start(journal, players)`, which returns the new game's head.
"""

from tapbank import cards, games, setup
from tapbank.events import BACK, DOWN, HOLD, OK, UP, Cancel
from tapbank.ui import icons, menus, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tapbank.events import Dialogue
    from tapbank.ui.canvas import Canvas
    from tapbank.unit import Unit

MENU_TEXT = {"resume": "Resume the last game", "clear": "Clear the players"}
_MAIN = games.GAMES[0][0]


def _draw(canvas: "Canvas", players: "list[int]", news: str, summary: str) -> None:
    size, tokens = (16, icons.TOKENS) if len(players) < 7 else (11, icons.SMALL_TOKENS)
    shown = [tokens[token] for token in players] or [icons.CARD]
    pitch = min(24, 128 // len(shown))
    left = (128 - pitch * (len(shown) - 1) - size) // 2
    for at, art in enumerate(shown):
        canvas.stamp(art, left + at * pitch, 31 - size)
    canvas.centre(news, 42 if summary else 46, NORMAL)
    canvas.centre(summary, 53)


def run(unit: "Unit") -> "Dialogue[str]":
    """Returns the game that was started or resumed."""
    game = _MAIN
    while True:
        lobby = _Lobby(unit, game)
        chosen = yield from lobby.run()
        if chosen == game:
            lobby.load_game()
            while games.waiting:
                games.load_next()
            return game
        game = chosen


class _Lobby:
    def __init__(self, unit: "Unit", game: str) -> None:
        self._unit = unit
        self._game = game
        self._journal = unit.memory.journal(game)
        self._options: "Any" = games.load(game, "lobby").Options(unit)
        self._players: "list[int]" = []
        self._news = ""

    def run(self) -> "Dialogue[str]":
        """Returns this game once it is on, or the game whose lobby to open instead."""
        ui = self._unit.ui
        while True:
            hint = tr("OK: start · Down: menu") if len(self._players) > 1 else tr("Tap a bank card · Down: menu")
            news = self._news or tr("Who is playing?")
            title = dict(games.GAMES)[self._game]
            event = yield from ui.rest(Screen(title, hint, _draw, self._players, news, self._options.summary()))
            try:
                if event in (UP, DOWN):
                    chosen = yield from self._menu()
                    if chosen:
                        return chosen
                elif event == OK and len(self._players) < 2:
                    ui.refuse(tr("A game needs two players or more."))
                elif event == OK:
                    yield from self._unit.memory.save(self._journal, self._options.start(self._journal, self._players))
                    ui.tune = sounds.START
                    return self._game
                elif event == BACK and self._game != _MAIN:
                    return _MAIN
                elif event == HOLD:
                    self._clear()
                elif event < cards.COUNT:
                    self._join(event)
            except Cancel:
                pass

    def load_game(self) -> None:
        games.load_when_idle(self._game, self._options.play_modules)

    def _clear(self) -> None:
        self._players = []
        self._news = ""

    def _join(self, card: int) -> None:
        if not cards.is_bank(card):
            self._unit.ui.refuse(tr("No game is on yet. Tap bank cards to join."))
        elif card in self._players:
            self._news = tr("{0} is already in", token_name(card))
        elif len(self._players) == self._options.most_players:
            self._unit.ui.refuse(tr("This game takes {0} players at most.", len(self._players)))
        else:
            self.load_game()  # this is the one, then: have it ready by the time that it starts
            self._players.append(card)
            self._news = tr("{0} joins", token_name(card))

    def _menu(self) -> "Dialogue[str]":
        unit, options = self._unit, self._options
        own = options.entries()
        entries = menus.entries(MENU_TEXT, ["resume"] * (self._journal.value is not None)) + own
        if self._game == _MAIN:
            entries += games.GAMES[1:]
        entries += menus.entries(MENU_TEXT, ["clear"] * bool(self._players)) + setup.entries()
        chosen = yield from menus.choose(unit.ui, tr("Menu"), entries)
        if chosen == "resume":
            yield from unit.memory.save(self._journal, self._journal.shelved(False))
            return self._game
        if chosen in dict(games.GAMES):
            return chosen
        if chosen == "clear":
            self._clear()
        elif chosen in setup.MENU_TEXT:
            card = yield from setup.run(unit, chosen)
            self._news = ""
            if card is not None:
                self._join(card)
        else:
            yield from options.choose(chosen)
        return ""
