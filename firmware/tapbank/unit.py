"""The main loop: takes one input, lets the dialogue answer it, then sounds and draws. Chores fill the gaps."""

import gc

from micropython import const

from tapbank import events, flow, games
from tapbank.clock import sleep_ms, ticks_add, ticks_diff, ticks_ms
from tapbank.drivers import battery, reader
from tapbank.drivers.parts import Parts
from tapbank.events import NOTHING, TIMEOUT
from tapbank.memory import Memory
from tapbank.ui import text
from tapbank.ui.canvas import Canvas
from tapbank.ui.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_DIM_S = const(120)
_BLANK_S = const(600)
_EAGER_S = const(10)
_CHORE_MS = const(250)
_NAP_MS = const(8)  # the longest that a press waits to be seen
_DOZE_MS = const(60)
_CONTRAST = {"high": 0xFF, "medium": 0x70, "low": 0x18}
_DUTY = {"on": 0x8000, "quiet": 0x0600, "off": 0}
_NO_PANEL_BLINKS = const(0b00010101)  # one bit a chore: three flashes, and a pause


class Unit:
    def __init__(self, profile: "Any", resume: bool) -> None:
        self.canvas = Canvas()
        self.parts = parts = Parts(profile, self.canvas.frame)
        self.ui = Session()
        self.memory = Memory(self.ui, parts.battery)
        self.table: "Any" = None  # the game that is being played
        self.seconds = 0  # since power on
        self._input_at = 0
        self._chores = 0
        self._chore_due = ticks_ms()
        self._frames = 0
        self._warned = False
        self._panel_was_online = True
        self.apply_settings()
        parts.reader.settle()
        parts.buttons.settle()
        if parts.reader.missing:
            from tapbank.setup import wires

            print("Tapbank:", wires.no_reader(profile))
            self.ui.notify(text.tr("No card reader"), wires.no_reader(profile))
        self._check_battery()
        self._dialogue = flow.run(self, resume)
        next(self._dialogue)
        self._show()
        gc.collect()

    def apply_settings(self) -> None:
        settings = self.memory.settings
        self.parts.panel.configure(settings.get("panel"), settings.get("flip") == "on")
        self.parts.piezo.duty = _DUTY[settings.get("sound")]
        self._brightness = _CONTRAST[settings.get("brightness")]
        self._panel_changed = True
        text.use(settings.get("language"))

    def step(self) -> None:
        parts, ui = self.parts, self.ui
        now = ticks_ms()
        if parts.piezo.playing:
            parts.piezo.advance(now)
        idle = self.seconds - self._input_at
        event = parts.buttons.poll(now)
        if event != NOTHING and idle >= _BLANK_S:
            parts.buttons.settle()
            self.wake()
            return
        if event == NOTHING and ticks_diff(now, parts.reader.due) >= 0:
            pace = reader.DOZING if idle >= _BLANK_S else reader.NORMAL
            uid = parts.reader.poll(reader.EAGER if ui.eager and idle < _EAGER_S else pace)
            if uid is not None:
                ui.uid = uid
                event = self.memory.tags.value.get(uid, events.STRANGER) if uid else events.CROWD
            now = ticks_ms()
        if event == NOTHING and ui.deadline is not None and ticks_diff(now, ui.deadline) >= 0:
            event = TIMEOUT
        if event != NOTHING:
            self._answer(event)
        elif games.waiting:
            games.load_next()
        elif ticks_diff(now, self._chore_due) >= 0:
            self._do_chores(idle)
        elif self.memory.untidy and self._may_tidy(idle):
            self.memory.tidy()
        else:
            nap = min(_DOZE_MS if idle >= _BLANK_S else _NAP_MS, ticks_diff(parts.reader.due, now))
            sleep_ms(nap if ui.deadline is None else min(nap, ticks_diff(ui.deadline, now)))

    def _may_tidy(self, idle: int) -> bool:
        """Flash work stops the processor, so it waits until the last card is off and no other is expected."""
        parts, ui = self.parts, self.ui
        if self.memory.failing or parts.piezo.playing or ui.notices or ui.moving:
            return False
        return idle >= 3 or not (ui.eager or parts.reader.held)

    def wake(self) -> None:
        self._input_at = self.seconds
        self.parts.panel.set_contrast(self._brightness)

    def _answer(self, event: int) -> None:
        ui = self.ui
        if ui.receive(event):
            self._dialogue.send(event)
        if ui.tune:
            self.parts.piezo.play(ui.tune)
        self._show()
        if event != TIMEOUT:
            self.wake()
        # The screen is finished, so a collection now delays nobody. An animation has one after every
        # second frame, starting with the first, which may have saved.
        self._frames = self._frames + 1 if event == TIMEOUT else 0
        if event != TIMEOUT or self._frames & 1:
            gc.collect()

    def _show(self) -> None:
        self.memory.report()
        self.ui.draw(self.canvas)
        panel = self.parts.panel
        if self._panel_changed:
            self._panel_changed = False
            panel.set_contrast(self._brightness)
            panel.check()
        panel.show()

    def _do_chores(self, idle: int) -> None:
        parts, ui = self.parts, self.ui
        self._chore_due = ticks_add(self._chore_due, _CHORE_MS)
        self._chores = chore = (self._chores + 1) & 63
        if not chore & 3:
            self.seconds += 1
            if idle >= _DIM_S:
                parts.panel.set_contrast(0 if idle >= _BLANK_S else 1)
        if chore & 1:
            parts.panel.check()
        self._signal_panel(chore)
        if not chore:
            self._check_battery()
        if ui.no_reader != parts.reader.missing:
            ui.no_reader = parts.reader.missing
            ui.changed = True
        if not chore & 15:
            self.memory.failing = False
        if ui.changed:
            self._show()

    def _signal_panel(self, chore: int) -> None:
        online = self.parts.panel.online
        if not online or not self._panel_was_online:
            self.parts.led(not online and bool(_NO_PANEL_BLINKS >> (chore & 7) & 1))
        if not online and (self._panel_was_online or not chore & 15):
            from tapbank.setup import wires

            print("Tapbank:", wires.no_panel(self.parts.profile))
        self._panel_was_online = online

    def _check_battery(self) -> None:
        millivolts = self.parts.battery.millivolts()
        self.ui.gauge = (battery.percent(millivolts) + 12) // 25 if millivolts else -1
        if 0 < millivolts < battery.LOW_MV and not self._warned:
            self._warned = True
            self.ui.notify(text.tr("Batteries are low"), text.tr("Change them soon. What is saved stays saved."))
