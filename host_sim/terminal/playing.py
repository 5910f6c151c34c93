"""Playing in a terminal: the OLED, keys for the buttons, and a line for script commands."""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator

from prompt_toolkit import Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import BufferControl, Float, FloatContainer, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import BeforeInput

from tapbank.host_sim import pictures
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import open_menu, parser
from tapbank.host_sim.script.grammar import UnknownMenuId
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import BadLine
from tapbank.host_sim.simulator import Simulator

HELP = "Keys: Up, Down, Enter (ok), Esc (back). Or type: tap car, quit. Tab completes."
_QUIT = ("quit", "exit")
_TICK_S = 0.03


class ScriptCompleter(Completer):
    def get_completions(self, document: Document, _event: CompleteEvent) -> Iterator[Completion]:
        before, _, begun = document.text_before_cursor.rpartition(" ")
        for word in parser.next_words(before) + ([] if before.strip() else [_QUIT[0]]):
            if word.startswith(begun.lower()):
                yield Completion(word, -len(begun))


def obey(player: Player, text: str) -> str:
    """Runs one typed line, and returns what is wrong with it, if anything."""
    try:
        if line := parser.parse_line(text):
            line.run(player)
    except UnknownMenuId as unknown:
        view = player.unit.view()
        if view and view.menu and not unknown.entries_before:
            return unknown.among(view.choices())
        twin = Simulator(bytes(player.unit.bench.flash.image))
        return unknown.among(open_menu.ids(twin, [], unknown.entries_before))
    except (BadLine, Unmet, UserError) as problem:
        return str(problem)
    return ""


def play_from_pipe(player: Player, save: Callable[[], None]) -> None:
    """Plays with no terminal: reads a command a line, and prints the screen's text after each."""
    for data in sys.stdin.buffer:
        try:
            text = data.decode("utf-8-sig")  # A piped script is UTF-8 in any locale.
        except UnicodeDecodeError:
            text = data.decode(sys.stdin.encoding, "replace")
        if text.strip().lower() in _QUIT:
            return
        problem = obey(player, text)
        save()
        view = player.unit.view()
        print(problem or " / ".join(view.lines() if view else ["(off)"]), flush=True)


class Terminal:
    def __init__(self, player: Player, save: Callable[[], None]) -> None:
        self._player = player
        self._save = save
        self._typed: deque[str] = deque()
        self._status = ""
        self._line = Buffer(completer=ScriptCompleter(), multiline=False, accept_handler=self._accept)
        rows = [
            Window(FormattedTextControl(self._screen), style="ansibrightcyan", dont_extend_height=True),
            Window(FormattedTextControl(HELP), height=1, style="ansibrightblack"),
            Window(BufferControl(self._line, [BeforeInput("> ")]), height=1),
            Window(FormattedTextControl(lambda: self._status), wrap_lines=True),
        ]
        menu = Float(CompletionsMenu(max_height=8), xcursor=True, ycursor=True)
        self._app: Application[None] = Application(
            Layout(FloatContainer(HSplit(rows), [menu])), key_bindings=self._keys(), full_screen=True
        )
        self._app.ttimeoutlen = 0.05

    def _screen(self) -> str:
        size = self._app.output.get_size()
        return "\n".join(pictures.for_terminal(self._player.unit.pixels(), size.columns, size.rows - 4))

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        nothing_typed = Condition(lambda: not self._line.text)
        for key, button in (("up", "up"), ("down", "down"), ("enter", "ok"), ("escape", "back"), ("backspace", "back")):

            @keys.add(key, filter=nothing_typed, eager=True)
            def _press(_event: KeyPressEvent, button: str = button) -> None:
                self._typed.append(f"press {button}")

        @keys.add("escape", filter=~nothing_typed, eager=True)
        def _clear(_event: KeyPressEvent) -> None:
            self._line.reset()

        @keys.add("c-c")
        @keys.add("c-d")
        def _quit(_event: KeyPressEvent) -> None:
            self._typed.append(_QUIT[0])

        return keys

    def _accept(self, line: Buffer) -> bool:
        self._typed.append(line.text.strip())
        return False

    async def _keep_running(self) -> None:
        unit, shown, last = self._player.unit, b"", time.monotonic()
        while True:
            await asyncio.sleep(_TICK_S)
            now = time.monotonic()
            if not self._typed:
                unit.wait(min(now - last, 1) * 1000)
            elif (text := self._typed.popleft()).lower() in _QUIT:
                self._app.exit()
                return
            else:
                self._status = f"{text}: {obey(self._player, text) or 'done'}"
                shown = b""
            last = now
            try:
                self._save()
            except UserError as error:
                self._status, shown = f"The game is not being saved. {error}", b""
            if (pixels := unit.pixels()) != shown:
                shown = pixels
                self._app.invalidate()

    def run(self) -> None:
        def start() -> None:
            self._app.create_background_task(self._keep_running())

        self._app.run(pre_run=start)
