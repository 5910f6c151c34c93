"""Debounced buttons to ground. An interrupt remembers a press that came and went while the unit was busy."""

from machine import Pin
from micropython import const

from tapbank.clock import ticks_add, ticks_diff, ticks_ms
from tapbank.inputs import BACK, BUTTONS, DOWN, HOLD, NOTHING, SHORT_HOLD, UP

_BOUNCE_MS = const(25)
_BUSY_MS = const(40)  # after a shorter absence, an edge with no level behind it is noise
_AGAIN_MS = const(100)  # an edge this long after a press is no bounce of it, even if an erase held up the interrupt
_REPEAT_AFTER_MS = const(500)
_REPEAT_MS = const(150)
# A little under 1 s and 5 s, so that a hold of just that long counts
_SHORT_HOLD_MS = const(850)
_HOLD_MS = const(4800)


class Button:
    def __init__(self, given: int, number: int) -> None:
        self.input = given
        self.pin = Pin(number, Pin.IN, Pin.PULL_UP)
        self.down = self.edge = False
        self.watched = True
        self._hold = SHORT_HOLD  # the one that comes next
        self._changed_at = self._edge_at = ticks_ms()
        self._again_at: "int | None" = None
        self.pin.irq(self._fell, Pin.IRQ_FALLING)

    def _fell(self, _pin: Pin) -> None:
        self.edge = self.watched = True
        self._edge_at = ticks_ms()

    def settle(self) -> None:
        self.down = not self.pin()
        self.edge = False
        self._again_at = None

    def poll(self, now: int, was_busy: bool) -> int:
        if 0 <= ticks_diff(now, self._changed_at) < _BOUNCE_MS:
            self.edge = False
            return NOTHING
        self.watched = self.down
        edge, self.edge = self.edge, False
        low = not self.pin()
        if low and edge and was_busy and ticks_diff(self._edge_at, self._changed_at) >= _AGAIN_MS:
            self.down = False  # released and pressed again, all while the unit was busy
        if self.down and not low:
            self.down = False
            self._changed_at = now
        elif not self.down and (low or (edge and was_busy)):
            self.down = self.watched = True
            self._changed_at = now
            self._hold = SHORT_HOLD
            self._again_at = ticks_add(now, _SHORT_HOLD_MS if self.input == BACK else _REPEAT_AFTER_MS)
            return self.input
        elif self.down and self._again_at is not None and ticks_diff(now, self._again_at) >= 0:
            if self.input in (UP, DOWN):
                self._again_at = ticks_add(now, _REPEAT_MS)
                return self.input
            self._again_at = None
            if self.input == BACK:
                hold, self._hold = self._hold, HOLD
                if hold == SHORT_HOLD:
                    self._again_at = ticks_add(self._changed_at, _HOLD_MS)
                return hold
        return NOTHING


class Buttons:
    def __init__(self, pins: "dict[str, int]") -> None:
        self.all = [Button(UP + at, pins[name]) for at, name in enumerate(BUTTONS)]
        self._polled_at = ticks_ms()

    def settle(self) -> None:
        """A button that is down now, or shorted, gives nothing until it has been released."""
        for button in self.all:
            button.settle()

    def is_down(self, given: int) -> bool:
        return self.all[given - UP].down

    def poll(self, now: int) -> int:
        was_busy = ticks_diff(now, self._polled_at) >= _BUSY_MS
        for button in self.all:
            if button.watched:
                given = button.poll(now, was_busy)
                if given != NOTHING:
                    return given
        self._polled_at = now
        return NOTHING
