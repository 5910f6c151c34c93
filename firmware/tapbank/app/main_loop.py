"""The main loop: takes one input, lets the dialogue answer it, then sounds and draws. Chores fill the gaps."""

from micropython import const

# This import is first, since a Pico that runs the sources needs most of its stack to compile the machine code in it.
from tapbank.ui.canvas import Canvas

# isort: split
from tapbank.engine.storage import Storage  # The manifests would import the store too deeply for that stack.

# isort: split
from tapbank import loader
from tapbank.app import flow, games
from tapbank.app.listener import listen
from tapbank.clock import sleep_ms, ticks_add, ticks_diff, ticks_ms
from tapbank.drivers import battery, reader
from tapbank.drivers.parts import Parts
from tapbank.engine.unit import Unit
from tapbank.inputs import CROWD, NOTHING, STRANGER, TIMEOUT
from tapbank.setup import wires
from tapbank.ui import display, sounds
from tapbank.ui.dialogues import Dialogues
from tapbank.ui.screen import EXPECTS_CARD, MOVING
from tapbank.ui.session import Session
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.drivers.parts import Profile

_DIM_S = const(120)
_BLANK_S = const(600)
_EAGER_S = const(10)
_CHORE_MS = const(250)
_NAP_MS = const(8)  # A press waits no longer than this to be seen.
_DOZE_MS = const(60)
_NO_PANEL_BLINKS = const(0b00010101)  # one bit a chore: three flashes, and a pause


class MainLoop:
    def __init__(self, profile: "Profile", resume: bool, after_power_on: bool) -> None:
        self.canvas = Canvas()
        self.parts = parts = Parts(profile, self.canvas.frame)
        self.ui = Session(games.BOX)
        self.storage = Storage(self.ui, parts.battery, [game.id for game in games.GAMES])
        self.unit = Unit(parts, self.canvas, self.ui, self.storage, games.SETTINGS)
        self._chores = self._frames = 0
        self._chore_due = ticks_ms()
        self.answers = 0  # This counts the inputs, since only an input changes what a watching host sees.
        self._listener = listen(self)
        next(self._listener)  # It starts now, so that the idle loop allocates nothing.
        self._warned = False
        self._panel_was_online = True
        self.unit.use_texts(games.texts(flow.open_game(self.unit) or games.MAIN))
        self.unit.apply_settings()
        parts.reader.settle()
        wants_self_test = parts.buttons.settle() and after_power_on
        if parts.reader.missing:
            print("Tapbank:", wires.no_reader(profile.READER))
            self.ui.notify(tr("No card reader"), wires.no_reader(profile.READER))
        self._check_battery()
        loader.drop_constructors(self, self.ui, self.storage, self.unit, games.MAIN, games.BOX, *parts.all())
        self._dialogues = Dialogues(flow.run(self.unit, resume, wants_self_test))
        self._dialogues.send(None)
        self._show()
        self.unit.count_wins()
        loader.collect()

    def step(self) -> None:
        parts, ui = self.parts, self.ui
        now = ticks_ms()
        if parts.piezo.playing:
            parts.piezo.advance(now)
        idle = self.unit.seconds - self.unit.input_at
        given = parts.buttons.poll(now)
        if given != NOTHING and idle >= _BLANK_S:
            parts.buttons.settle()
            self.unit.wake()
            return
        if given == NOTHING and ticks_diff(now, parts.reader.due) >= 0 and not parts.buttons.unsure:
            pace = reader.DOZING if idle >= _BLANK_S else reader.NORMAL
            uid = parts.reader.poll(reader.EAGER if ui.traits & EXPECTS_CARD and idle < _EAGER_S else pace)
            if uid is not None:
                ui.uid = uid
                given = self._card(uid) if uid else CROWD
            now = ticks_ms()
            if ui.anchor != NOTHING and self._lies_on_reader(ui.anchor):
                ui.restart_timer(now)
        if given == NOTHING and ui.deadline is not None and ticks_diff(now, ui.deadline) >= 0:
            given = TIMEOUT
        if given != NOTHING:
            self._answer(given)
        elif ticks_diff(now, self._chore_due) >= 0:
            self._do_chores(idle)
        elif self.storage.untidy and self._may_tidy(idle):
            self.storage.tidy()
        elif not next(self._listener):
            nap = min(_DOZE_MS if idle >= _BLANK_S else _NAP_MS, ticks_diff(parts.reader.due, now))
            if parts.buttons.unsure:
                nap = 1
            sleep_ms(nap if ui.deadline is None else min(nap, ticks_diff(ui.deadline, now)))

    def _may_tidy(self, idle: int) -> bool:
        """Flash work stops the processor, so it waits until the last card is off and no other is expected."""
        parts, ui = self.parts, self.ui
        if self.storage.failing or parts.piezo.playing or ui.notices or ui.traits & MOVING:
            return False
        return idle >= 3 or not (ui.traits & EXPECTS_CARD or parts.reader.held)

    def _card(self, uid: bytes) -> int:
        card = self.storage.tags.card_of(uid)
        return card if card in games.BOX else STRANGER  # The card may be of a game that this version lacks.

    def _lies_on_reader(self, card: int) -> bool:
        for tag in self.parts.reader.held:
            if tag.missed_at is None and self.storage.tags.card_of(tag.uid) == card:
                return not self.parts.reader.missing
        return False

    def _answer(self, given: int) -> None:
        ui = self.ui
        self.answers += 1
        if ui.receive(given):
            self._dialogues.send(given)
        if ui.tune:
            self.parts.piezo.play(ui.tune)
        self._show()
        if given != TIMEOUT:
            self.unit.wake()
        # The screen is finished, so a collection now delays nobody. An animation has one after every
        # second frame, starting with the first, which may have saved.
        self._frames = self._frames + 1 if given == TIMEOUT else 0
        if given != TIMEOUT or self._frames & 1:
            loader.collect()
        self.unit.count_wins()
        if self.unit.play:
            self.unit.play.journal.compact()
            if ui.traits & EXPECTS_CARD:
                self.unit.play.prepare()

    def _show(self) -> None:
        self.storage.report()
        self.ui.changed = False
        display.draw(self.canvas, self.ui, bool(self.storage.unsaved), self._gauge)
        panel = self.parts.panel
        if self.unit.panel_changed:
            self.unit.panel_changed = False
            panel.set_contrast(self.unit.brightness)
            panel.check()
        panel.show()

    def _do_chores(self, idle: int) -> None:
        parts, ui = self.parts, self.ui
        self._chore_due = ticks_add(self._chore_due, _CHORE_MS)
        self._chores = chore = (self._chores + 1) & 63
        if not chore & 3:
            self.unit.seconds += 1
            if self.unit.play:
                self.unit.play.each_second()
            if idle >= _DIM_S:
                parts.panel.set_contrast(0 if idle >= _BLANK_S else 1)
        if chore & 1:
            parts.panel.check()
        self._signal_panel(chore)
        if not chore or (self._gauge >= 0 and not parts.battery.trusted):
            self._check_battery()
        if ui.no_reader != parts.reader.missing:
            ui.no_reader = parts.reader.missing
            ui.changed = True
        if not chore & 15:
            self.storage.failing = False
        ui.let_time_pass()
        if ui.changed:
            self._show()

    def _signal_panel(self, chore: int) -> None:
        online = self.parts.panel.online
        if not online or not self._panel_was_online:
            self.parts.led(not online and bool(_NO_PANEL_BLINKS >> (chore & 7) & 1))
        if not online and (self._panel_was_online or not chore & 15):
            print("Tapbank:", wires.no_panel(self.parts.profile.PANEL))
            if "_W" in self.parts.profile.BOARD and not self.parts.piezo.playing:
                self.parts.piezo.play(sounds.ALARM)  # a board with a radio may have no LED
        self._panel_was_online = online

    def _check_battery(self) -> None:
        millivolts = self.parts.battery.millivolts()
        self._gauge = (battery.percent(millivolts) + 12) // 25 if millivolts else -1
        if 0 < millivolts < battery.LOW_MV and not self._warned:
            self._warned = True
            self.ui.notify(tr("Batteries are low"), tr("Change them soon. What is saved stays saved."))
