"""Where players join. It serves every game; the game's program adds its entries to the menu."""

from binascii import unhexlify

from tapbank import cards, computers, setup
from tapbank.app import games
from tapbank.app.rosters import draw_players, is_unfinished
from tapbank.engine import family
from tapbank.engine.storage import EARLIER
from tapbank.inputs import BACK, DOWN, HOLD, OK, UP, Cancel
from tapbank.loader import Feature, has_room
from tapbank.ui import menus
from tapbank.ui.fonts import NORMAL
from tapbank.ui.groups import GroupedMenu
from tapbank.ui.screen import RESTING, Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Program, SetUp
    from tapbank.engine.manifests import Manifest
    from tapbank.engine.unit import Unit
    from tapbank.typed import Callable, Dialogue, Text
    from tapbank.ui.canvas import Canvas

    Make = Callable[[Unit, bytes], Program]

_START: "Feature[Callable[..., Dialogue[None]]]" = Feature("tapbank.app.starts", "new_game", for_play=True)
_OPEN_EARLIER: "Feature[Callable[..., Dialogue[None]]]" = Feature("tapbank.app.waiting", "open_one", for_play=True)
_ROOM_FOR_A_PROGRAM = 18432
_LINES = 3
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


def _screen(game: "Manifest", hint: str, players: "list[int]", levels: int, lines: "list[str]") -> Screen:
    screen = Screen(tr(game.label), hint, _draw, players, levels, lines)
    screen.lead = lines[0]
    return screen


def _last_set_up(unit: "Unit") -> "tuple[Manifest, SetUp] | None":
    """Returns the last game that was started, with its set-up. A game that this version lacks gives None."""
    words = unit.storage.settings.value.get(family.LAST_SET_UP, "").split(" ")
    for game in games.GAMES:
        if game.id == words[0]:
            return game, (list(unhexlify(words[1])), int(words[2]), unhexlify(words[3]))
    return None


def resume_id(game: "Manifest") -> str:
    """Returns the id of the main lobby's entry for another game that is unfinished."""
    return "resume-" + game.id


class Lobby:
    def __init__(self, unit: "Unit", game: "Manifest", make_program: "Make") -> None:
        self._unit, self._game, self._make_program, set_ups = unit, game, make_program, unit.set_ups
        self._journal = unit.storage.journals[game.id]
        self._players, seated, chosen = set_ups.get(game.id, ([], 0, b""))
        self._program = make_program(unit, chosen)
        self._program.computers = seated
        last = _last_set_up(unit)
        tapped = [computers.people(other[1], other[0]) for other in set_ups.values() if not last or other != last[1]]
        left_behind = [token for people in tapped for token in people if token not in self._players]
        self._news = tr("Tap your cards again") if left_behind else ""
        self._last = last if game is games.MAIN else None
        self._unfinished = [one for one in (games.GAMES if game is games.MAIN else [game]) if self._is_waiting(one)]

    def _last_is_unfinished(self, game: "Manifest") -> bool:
        storage = self._unit.storage
        if game is self._game:
            return is_unfinished(self._journal, self._program)
        head = storage.journals[game.id].value
        return head is not None and not family.has_ended(storage.settings.value, game.id, head.generation)

    def _is_waiting(self, game: "Manifest") -> bool:
        if self._last_is_unfinished(game):
            return True
        journal = self._unit.storage.journals[game.id]
        with EARLIER.only_if(journal.leaving or self._unit.storage.files.names("earlier")) as earlier:
            return bool(earlier and earlier(journal).waiting())

    def _lines(self) -> "list[str]":
        learned = self._unit.storage.tags.known()
        missing = len([card for card in games.BOX.boxed() if card not in learned]) if self._game is games.MAIN else 0
        summary = self._program.summary()
        notes = [
            tr("A game is waiting in the menu") if game is self._game else tr("Menu: resume {0}", tr(game.label))
            for game in self._unfinished[: _LINES - bool(self._news) - bool(summary)]
        ]
        lines = [note for note in notes + [summary, tr("Cards not learned yet: {0}", missing) * bool(missing)] if note]
        if self._news or len(lines) < _LINES:
            lines.insert(0, self._news or tr("Who is playing?"))
        return lines[:_LINES]

    def _hint(self) -> str:
        if self._last and not self._players:
            return tr("OK: as last time · Down: menu")
        return tr("OK: start · Down: menu") if len(self._players) > 1 else tr("Tap a bank card · Down: menu")

    def run(self) -> "Dialogue[Manifest]":
        """Returns the game to go on with: in play if it is now on, and otherwise in its lobby."""
        following = None
        while following is None:
            screen = _screen(self._game, self._hint(), self._players, self._program.computers, self._lines())
            self._unit.set_ups[self._game.id] = self._players, self._program.computers, self._program.chosen()
            given = yield from self._unit.ui.wait(screen, 0, RESTING)
            try:
                following = yield from self._answer(given)
            except Cancel:
                pass
        return following

    def _answer(self, given: int) -> "Dialogue[Manifest | None]":
        unit, program = self._unit, self._program
        if given in (UP, DOWN):
            return (yield from self._menu())
        if given == OK and self._last and not self._players:
            return (yield from self._offer(*self._last))
        if given == OK and len(self._players) < 2:
            unit.ui.refuse(tr("A game needs two players or more."))
        elif given == OK:
            with _START as start:
                yield from start(unit, self._game, program, self._players)
            return self._game
        elif given == BACK and self._game is not games.MAIN:
            return games.MAIN
        elif given == HOLD:
            self._clear()
        elif cards.is_card(given):
            self._join(given)
        return None

    def _summary(self, game: "Manifest", seated: int, chosen: bytes) -> str:
        """Returns the line that any game's lobby would show, or nothing if that game's part has no room."""
        unit, is_another = self._unit, game is not self._game
        if is_another and not has_room(_ROOM_FOR_A_PROGRAM):
            return ""
        unit.use_texts(games.texts(game))
        with game.program.only_if(is_another) as make_program:
            program = (make_program or self._make_program)(unit, chosen)
            program.computers = seated
            summary = program.summary()
        unit.use_texts(games.texts(self._game))
        return summary

    def _offer(self, game: "Manifest", set_up: "SetUp") -> "Dialogue[Manifest | None]":
        """Shows the last set-up. Any input but `ok` goes on to this lobby."""
        unit, (players, seated, chosen) = self._unit, set_up
        lines = [line for line in (tr("Same as last time?"), self._summary(game, seated, chosen)) if line]
        screen = _screen(game, tr("OK: yes · Back: no"), players, seated, lines)
        if (yield from unit.ui.glance(screen, menus.TIMEOUT_MS, (OK,))) != OK:
            return None
        unit.set_ups[game.id] = set_up
        return game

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
        elif computers.level_of(self._program.computers, card):
            self._news = tr("A computer has {0}", token_name(card))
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

    def _resume(self, game: "Manifest") -> "Dialogue[Manifest]":
        journal = self._unit.storage.journals[game.id]
        yield from self._unit.storage.save(journal, journal.shelved(False))
        return game

    def _menu(self) -> "Dialogue[Manifest | None]":
        unit, program = self._unit, self._program
        own = program.entries()
        entries = menus.entries(MENU_TEXT, ["resume"] * (self._journal.value is not None)) + own
        entries += menus.entries(MENU_TEXT, ["computer"] * self._game.has_computers)
        if self._game is games.MAIN:
            entries += [(game.id, tr(game.label)) for game in games.GAMES[1:]]
        entries += menus.entries(MENU_TEXT, ["clear"] * bool(self._players))
        for game in self._unfinished:
            other = resume_id(game), tr("Resume {0}", tr(game.label))
            entries.append(("earlier", tr(MENU_TEXT["earlier"])) if game is self._game else other)
        entries += setup.entries(("names", "wins", "settings", "cards", "self-test", "pick"))
        chosen = yield from GroupedMenu(tr("Menu"), entries, setup.MENU_GROUPS).run(unit.ui)
        if chosen == "resume":
            return (yield from self._resume(self._game))
        if chosen == "earlier":
            with _OPEN_EARLIER as open_one:
                yield from open_one(unit, self._journal, program, tr(MENU_TEXT[chosen]))
            return self._game
        for game in games.GAMES:
            if chosen == resume_id(game) and self._last_is_unfinished(game):
                return (yield from self._resume(game))
            if chosen in (game.id, resume_id(game)):  # Its own lobby lists its earlier games.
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
            yield from program.choose(chosen, self._players)
        return None
