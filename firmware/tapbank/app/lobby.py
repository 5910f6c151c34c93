"""Where players join. It serves every game; the game's program adds its entries to the menu."""

from tapbank import cards, computers, setup
from tapbank.app import games
from tapbank.app.waiting import Waiting, draw_players
from tapbank.inputs import BACK, DOWN, HOLD, OK, UP, Cancel
from tapbank.ui import menus, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.groups import GroupedMenu
from tapbank.ui.screen import RESTING, Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Program
    from tapbank.engine.manifests import Manifest
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue, Text
    from tapbank.ui.canvas import Canvas

MENU_TEXT: "dict[str, Text]" = {
    "resume": "Resume the last game",
    "earlier": "Earlier games",
    "clear": "Clear the players",
    "computer": "Add a computer",
    "easy": "Easy",
    "hard": "Hard",
}


def _draw(canvas: "Canvas", players: "list[int]", levels: int, lines: "list[str]") -> None:
    draw_players(canvas, players, 28 if len(lines) > 2 else 31, levels)
    first = (46, 42, 37)[len(lines) - 1]
    canvas.centre(lines[0], first, NORMAL)
    for at, line in enumerate(lines[1:]):
        canvas.centre(line, 53 if len(lines) == 2 else 46 + 8 * at)


class Lobby:
    def __init__(self, unit: "Unit", game: "Manifest", program: "Program", players: "list[int]") -> None:
        """The list `players` is changed in place as they join."""
        self._unit = unit
        self._game = game
        self._journal = unit.storage.journals[game.id]
        self._program = program
        self._waiting = Waiting(unit, self._journal, program)
        self._players = players
        self._news = ""

    def _lines(self) -> "list[str]":
        learned = set(self._unit.storage.tags.cards().values())
        missing = len([card for card in games.BOX.boxed() if card not in learned]) if self._game is games.MAIN else 0
        notes = (
            tr("A game is waiting in the menu") if self._waiting.generations else "",
            self._program.summary(),
            tr("Cards not learned yet: {0}", missing) if missing else "",
        )
        lines = [note for note in notes if note]
        if self._news or len(lines) < 3:
            lines.insert(0, self._news or tr("Who is playing?"))
        return lines[:3]

    def run(self) -> "Dialogue[Manifest]":
        """Returns this game once it is on, or the game whose lobby to open instead."""
        ui = self._unit.ui
        while True:
            hint = tr("OK: start · Down: menu") if len(self._players) > 1 else tr("Tap a bank card · Down: menu")
            lines = self._lines()
            screen = Screen(self._game.title, hint, _draw, self._players, self._program.computers, lines)
            screen.lead = lines[0]
            given = yield from ui.wait(screen, 0, RESTING)
            try:
                if given in (UP, DOWN):
                    chosen = yield from self._menu()
                    if chosen:
                        return chosen
                elif given == OK and len(self._players) < 2:
                    ui.refuse(tr("A game needs two players or more."))
                elif given == OK:
                    yield from self._waiting.replace(self._program.start(self._journal, self._players))
                    ui.tune = sounds.START
                    return self._game
                elif given == BACK and self._game is not games.MAIN:
                    return games.MAIN
                elif given == HOLD:
                    self._clear()
                elif cards.is_card(given):
                    self._join(given)
            except Cancel:
                pass

    def _clear(self) -> None:
        self._players.clear()
        self._program.computers = 0
        self._news = ""

    def _has_room(self) -> bool:
        if len(self._players) == self._game.most_players:
            self._unit.ui.refuse(tr("This game takes {0} players at most.", len(self._players)))
        return len(self._players) < self._game.most_players

    def _join(self, card: int) -> None:
        if not cards.is_bank(card):
            self._unit.ui.refuse(tr("No game is on yet. Tap bank cards to join."))
        elif card in self._players:
            self._news = tr("{0} is already in", token_name(card))
        elif self._has_room():
            self._players.append(card)
            self._news = tr("{0} joins", token_name(card))

    def _seat_computer(self) -> "Dialogue[None]":
        """Seats a computer on one of the four bank cards that the box lacks, for as long as one is free."""
        menu = menus.Menu(tr(MENU_TEXT["computer"]), menus.entries(MENU_TEXT, computers.LEVELS[1:]))
        level = computers.LEVELS.index((yield from menu.run(self._unit.ui)))
        if self._has_room():
            tokens = [(at + cards.BOXED_TOKENS) % len(cards.TOKENS) for at in range(len(cards.TOKENS))]
            token = [token for token in tokens if token not in self._players][0]
            self._players.append(token)
            self._program.computers |= computers.seated(token, level)
            self._news = tr(
                "{0}: an easy computer" if level == computers.EASY else "{0}: a hard computer", token_name(token)
            )

    def _menu(self) -> "Dialogue[Manifest | None]":
        unit, program = self._unit, self._program
        own = program.entries()
        entries = menus.entries(MENU_TEXT, ["resume"] * (self._journal.value is not None)) + own
        entries += menus.entries(MENU_TEXT, ["computer"] * self._game.has_computers)
        if self._game is games.MAIN:
            entries += [(game.id, game.title) for game in games.GAMES[1:]]
        entries += menus.entries(
            MENU_TEXT, ["clear"] * bool(self._players) + ["earlier"] * bool(self._waiting.generations)
        )
        entries += setup.entries(("names", "wins")) + setup.entries()
        chosen = yield from GroupedMenu(tr("Menu"), entries, setup.MENU_GROUPS).run(unit.ui)
        if chosen == "resume":
            yield from unit.storage.save(self._journal, self._journal.shelved(False))
            return self._game
        if chosen == "earlier":
            yield from self._waiting.open_one(tr(MENU_TEXT[chosen]))
            return self._game
        for game in games.GAMES:
            if chosen == game.id:
                return game
        if chosen == "clear":
            self._clear()
        elif chosen == "computer":
            yield from self._seat_computer()
        elif chosen in setup.MENU_TEXT:
            self._news = ""
            card = yield from setup.run(unit, chosen)
            if card is not None:
                self._join(card)
        else:
            yield from program.choose(chosen)
        return None
