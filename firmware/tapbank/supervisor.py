"""Runs the unit under the watchdog. A crash or a hang costs one restart; a crash at every start ends at the REPL."""

import io
import sys

from tapbank import VERSION
from tapbank.clock import ticks_diff, ticks_ms
from tapbank.drivers.battery import Battery
from tapbank.drivers.watchdog import Watchdog
from tapbank.loader import Feature, ready_heap
from tapbank.store import crash_log
from tapbank.store.files import Files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.app.main_loop import MainLoop
    from tapbank.drivers.parts import Profile

# The main loop is loaded under the watchdog, so that a fault in any of the rest is logged and counted.
_MAIN_LOOP: "Feature[type[MainLoop]]" = Feature("tapbank.app.main_loop", "MainLoop")
_RUNNING = 0x80  # if this bit is still set at start-up, the watchdog has restarted a unit that hung
_HEALTHY_MS = 5000
_WITHOUT_GAME = 2  # failed starts in a row, after which the saved game is suspected
_GIVE_UP = 4


class Supervisor:
    current: "Supervisor | None" = None  # a host finds the running unit here, since main.py keeps no name for it

    def __init__(self, profile: "Profile") -> None:
        Supervisor.current = self
        self._profile = profile
        self._watchdog = Watchdog()
        self._started_at = ticks_ms()
        self._failures = 0
        self.loop: "MainLoop | None" = None

    def run(self) -> None:
        try:
            while self.step():
                ready_heap()
        finally:  # also on Ctrl-C, which is how mpremote gets in
            self._watchdog.stop()
            self._watchdog.remember(0)
            if self.loop:
                self.loop.unit.parts.quiet()

    def step(self) -> bool:
        """Runs one turn of the main loop. Returns False once the unit has given up."""
        try:
            if self.loop is None:
                return self._start()
            self.loop.step()
            self._watchdog.feed()
            if self._failures and ticks_diff(ticks_ms(), self._started_at) > _HEALTHY_MS:
                self._failures = 0
                self._watchdog.remember(_RUNNING)
        except Exception as error:
            self._watchdog.remember(self._failures)
            try:
                trusted = self.loop is None or self.loop.parts.battery.trusted
                self.loop = None  # the crash may have been for want of memory
                trace = io.StringIO()
                sys.print_exception(error, trace)  # type: ignore[attr-defined]
                text = trace.getvalue().replace(", line 1,", ",")  # a build has no line numbers
                self._watchdog.feed()
                self._log(crash_log.with_real_names(text), trusted)
            except MemoryError:
                pass
            self._watchdog.restart()
        return True

    def _start(self) -> bool:
        before = self._watchdog.recall()
        failed = before & ~_RUNNING
        self._failures = failed + 1  # this start counts as failed until the unit has run for a while
        self._watchdog.remember(_RUNNING | self._failures)
        if failed >= _GIVE_UP:
            self._watchdog.stop()
            print("Tapbank cannot start; /data/crash.log says why. Run `tapbank flash` again.")
            return False
        if before & _RUNNING:
            self._log("The unit hung, and the watchdog restarted it.")
        main_loop = _MAIN_LOOP.keep()
        self._watchdog.start()  # its time starts afresh, since the sources that mip installs take seconds to compile
        self.loop = main_loop(self._profile, failed < _WITHOUT_GAME, self._watchdog.after_power_on)
        self._watchdog.feed()
        return True

    def _log(self, text: str, gauge_is_trusted: bool = True) -> None:
        text = "Tapbank %s crashed: %s" % (VERSION, text)
        print(text)
        try:
            if not (gauge_is_trusted and Battery(self._profile.BATTERY).too_flat()):
                crash_log.append(Files(), text)
        except Exception as error:  # the restart matters more than the log
            print("The crash log was not written:", repr(error))
