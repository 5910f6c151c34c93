"""A simulated unit for Python programs. Each input is a line of the script language, read and run by its own code."""

import contextlib
import csv
import io
import os
import weakref
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NoReturn

from PIL import Image
from typing_extensions import Self

from tapbank.cards import TOKENS
from tapbank.host_sim import pictures, profiles
from tapbank.host_sim.errors import UserError, one_of
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.script import money, parser, runner
from tapbank.host_sim.script.player import READING_MS, Player, Unmet
from tapbank.host_sim.script.words import BadLine, Kind, Words, token
from tapbank.host_sim.simulator import RUNTIMES, Simulator
from tapbank.host_sim.storage.data import KNOWN_CARDS, KnownCards, MemoryFiles
from tapbank.host_sim.view import GameView, View
from tapbank.money.rules.state import State
from tapbank.money.rules.transactions import BANK
from tapbank.tools.commands import options, units

Runtime = Literal["cpython", "micropython", "built"]
_SCRIPT = "script"  # Errors name this in place of a file.


class _AsValueErrors(contextlib.AbstractContextManager[None]):
    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        __tracebackhide__ = True
        if isinstance(error, BadLine | UserError):
            raise ValueError(str(error)) from None


def _text(what: str, value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{what} must be a string, not {value!r}")
    return value


def _words(*values: object) -> list[str]:
    return " ".join(map(str, values)).split()


def _read(kind: Kind, value: object) -> int:
    with _AsValueErrors():
        words = Words(_words(value))
        found: int = kind(words)
        words.end()
    return found


def _time(seconds: float) -> str:
    if not isinstance(seconds, int | float):
        raise ValueError(f"a time is a number of seconds, not {seconds!r}")
    return f"{seconds:.6f}".rstrip("0").rstrip(".") + "s"


class SimulatedUnit:
    """A unit that is switched on, as a script's fresh unit is. Each input returns the unit.

    A wrong word raises ValueError before anything is played. A false `expect`, an input that cannot be made, or a
    crash of the firmware raises AssertionError, with the screen.
    """

    def __init__(
        self,
        runtime: Runtime = "cpython",
        cards: KnownCards = "all",
        board: str | os.PathLike[str] = "pico",
        edition: str | os.PathLike[str] | None = None,
        flash: str | os.PathLike[str] | None = None,
        seed: int = 0,
    ) -> None:
        own_edition, flash_path = (None if path is None else Path(path).absolute() for path in (edition, flash))
        with _AsValueErrors(), contextlib.ExitStack() as resources:
            interpreter = one_of("runtime", _text("runtime", runtime), [*RUNTIMES, "built"])
            known = one_of("choice of cards", _text("cards", cards), KNOWN_CARDS)
            seeding = parser.from_words(_words("seed", seed))
            profile, inputs = profiles.load(os.fspath(board)), options.input_files(os.fspath(board), own_edition)
            modules = options.added_modules(profile, own_edition)
            kept = resources.enter_context(units.flash_file(flash_path, inputs))
            simulator = units.simulator(kept.starting_image(known), interpreter, profile, modules)
            self._switch_on(simulator, kept, resources)
        self._player.other_files = [*inputs, flash_path]
        self._play([seeding])

    def _switch_on(self, simulator: Simulator, flash: units.FlashFile, resources: contextlib.ExitStack) -> None:
        self._simulator, self._player, self._flash = simulator, Player(simulator), flash
        resources.enter_context(simulator).power_on()
        # A unit that is never closed still ends its interpreter, and lets go of its flash file.
        self._close = weakref.finalize(self, resources.pop_all().close)

    def close(self) -> None:
        """Switches the unit off for good, and lets others use its flash file."""
        self._close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_open(self) -> None:
        if not self._close.alive:
            raise ValueError("the unit is closed")

    def _play(self, lines: Iterable[parser.Line]) -> Self:
        __tracebackhide__ = True
        self._check_open()
        with _AsValueErrors():
            try:
                runner.run(self._player, lines, _SCRIPT)
            finally:
                self._flash.keep(self._simulator.bench.flash.image)
                self._flash.save()
        return self

    def _say(self, *lines: list[str]) -> Self:
        __tracebackhide__ = True
        with _AsValueErrors():
            parsed = [parser.from_words(words, number) for number, words in enumerate(lines, 1)]
        return self._play(parsed)

    def _each(self, command: str, values: tuple[str, ...]) -> Self:
        __tracebackhide__ = True
        return self._say(*[_words(command, value) for value in values or [""]])

    # Inputs

    def run(self, text: str) -> Self:
        """Plays a script. Semicolons part commands as line breaks do."""
        __tracebackhide__ = True
        with _AsValueErrors():
            lines = parser.parse_text(_text("a script", text), _SCRIPT)
        return self._play(lines)

    def start(self, *cards: str) -> Self:
        """Taps these bank cards in a lobby, and presses OK. A game must then be on, with each of them in it."""
        __tracebackhide__ = True
        joining = [TOKENS[_read(token, card)] for card in cards]
        self._say(["expect", "lobby"], *[["tap", card] for card in joining], ["press", "ok"])
        view = self._view()
        is_asking = bool(view and not view.resting and not view.game)  # A unit that cannot save asks first.
        if not (is_asking or (self.players and set(joining) <= set(self.players))):
            self._fail(Unmet(f"a game with {', '.join(joining)}", ", ".join(self.players) or "the lobby"))
        return self

    def tap(self, *cards: str) -> Self:
        """Taps each card in turn: "car", "deed 16", "event boom-town" or "tag 04A1B2C3"."""
        return self._each("tap", cards)

    def place(self, *cards: str) -> Self:
        """Puts the cards on the reader together, and leaves them there."""
        return self._each("place", cards)

    def lift(self, *cards: str) -> Self:
        return self._each("lift", cards)

    def pick(self, *cards: str) -> Self:
        """Does what `tap` does, with the buttons alone."""
        return self._each("pick", cards)

    def press(self, *buttons: str) -> Self:
        """Presses "ok", "back", "up" or "down", each in turn."""
        return self._each("press", buttons)

    def hold(self, button: str, seconds: float) -> Self:
        return self._say(_words("hold", button, _time(seconds)))

    def choose(self, *ids: str | int) -> Self:
        """Chooses each menu entry in turn, and opens the menu if none is open."""
        return self._say(_words("choose", *ids))

    def amount(self, amount: int) -> Self:
        """Enters an amount where the unit asks for one."""
        return self._say(_words("amount", amount))

    def name(self, card: str, name: str) -> Self:
        """Gives a bank card a name."""
        return self._say([*_words("name", card), _text("a name", name)])

    def roll(self, a: int | str, b: int | str) -> Self:
        """Fixes the next roll, and presses OK until the unit has rolled it."""
        return self._say(_words("roll", a, b))

    def wait(self, seconds: float) -> Self:
        """Lets simulated time pass."""
        return self._say(["wait", _time(seconds)])

    def power_off(self) -> Self:
        return self._say(["power", "off"])

    def power_on(self) -> Self:
        return self._say(["power", "on"])

    def fault(self, *words: str) -> Self:
        """Breaks a part: "reader absent", "reader hang", "oled absent" or "flash full". "none" mends them all."""
        return self._say(_words("fault", *words))

    # Reading

    def _fail(self, unmet: Unmet) -> NoReturn:
        __tracebackhide__ = True
        raise AssertionError("\n".join([str(unmet), *runner.screen(self._simulator)])) from None

    def _view(self) -> View | None:
        """Lets the unit read a card that was just put down, and keeps what it then saves. Returns None if it is off."""
        self._check_open()
        if self._player.just_placed and self._simulator.view():
            self._say(["wait", f"{READING_MS}ms"])
        return self._simulator.view()

    def _money_game(self, with_player: int | None = None, with_deed: int = 0) -> State:
        __tracebackhide__ = True
        self._view()
        try:
            game = money.state(self._player, with_player)
            if with_deed > len(game.deeds):
                raise Unmet(f"deed {with_deed}", "no such deed in this game")
        except Unmet as unmet:
            self._fail(unmet)
        return game

    def cash(self, card: str) -> int:
        return self._money_game(player := _read(token, card)).cash[player]

    def wealth(self, card: str) -> int:
        return self._money_game(player := _read(token, card)).wealth(player)

    def owner(self, deed: int) -> str | None:
        """Returns the bank card that owns the deed with this number, or None."""
        owner = self._money_game(with_deed=(number := _read(money.deed_number, deed))).owner(number)
        return None if owner == BANK else TOKENS[owner]

    def level(self, deed: int) -> int:
        """Returns the deed's level, or in classic Monopoly its houses. An unowned deed has 0."""
        return self._money_game(with_deed=(number := _read(money.deed_number, deed))).houses(number)

    def _game(self) -> GameView | None:
        view = self._view()
        return view.game if view else None

    @property
    def players(self) -> list[str]:
        """The bank cards in the game that is on, in their order of play."""
        return [TOKENS[one] for one in self._simulator.probe("read", "players")] if self._game() else []

    @property
    def turn(self) -> str | None:
        """The bank card whose turn it is, or None where the unit does not keep the turn or the game has ended."""
        with contextlib.suppress(Unmet):
            if (game := self._game()) and not self.winners:
                return TOKENS[GAMES[game.id].script.mover(game)]
        return None

    @property
    def winners(self) -> list[str]:
        """The winning bank cards. There are none until a game has ended."""
        game = self._game()
        return [TOKENS[one] for one in GAMES[game.id].script.winners(game)] if game else []

    @property
    def screen(self) -> str:
        """The text on the panel. As for `expect screen`, a line break is a space."""
        view = self._view()
        return " ".join(view.lines()) if view else ""

    @property
    def receipts(self) -> list[dict[str, str]]:
        """The rows that `tapbank history` would print."""
        from tapbank.host_sim.storage import backups
        from tapbank.tools.device import history

        self._view()
        text = history.as_csv(backups.Saved(MemoryFiles.in_image(self._simulator.bench.flash.image)))
        return list(csv.DictReader(io.StringIO(text or "")))

    def picture(self) -> Image.Image:
        """Returns the panel's 128 by 64 pixels."""
        self._view()
        return pictures.image(self._simulator.pixels())

    # Showing a unit lets no time pass on it, so that a debugger or a report changes nothing.

    def __repr__(self) -> str:
        view = self._simulator.view()
        return " ".join(view.lines()) if view else "(the unit is off)"

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        pictures.enlarged(self._simulator.pixels()).save(file, "PNG")
        return file.getvalue()
