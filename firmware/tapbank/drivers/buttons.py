"""Debounces buttons to ground: only a level that lasts counts, so an edge from noise or a bounce is no press.

An interrupt looks at each edge, so that a press is not missed while the unit is busy. None runs during a flash erase.
"""

from machine import Pin
from micropython import const

from tapbank.clock import sleep_us, ticks_add, ticks_diff, ticks_ms
from tapbank.inputs import BACK, BUTTONS, DOWN, HOLD, NOTHING, SHORT_HOLD, UP

# A level must last this long to count.
_NOISE_US = const(700)
_PRESS_MS = const(3)
_RELEASE_MS = const(25)
_UNSEEN_MS = const(20)  # This applies to a level that was seen only at its start, and began after any bounce.

_REPEAT_AFTER_MS = const(500)
_REPEAT_MS = const(150)
# The holds are a little under 1 s and 5 s, so that a hold of just that long counts.
_SHORT_HOLD_MS = const(850)
_HOLD_MS = const(4800)


class Button:
    def __init__(self, given: int, number: int) -> None:
        self.input = given
        self.pin = Pin(number, Pin.IN, Pin.PULL_UP)
        self.down = self.low = False  # `down` is debounced, and `low` is the level that was last seen.
        self.watched = True
        self._since = self.pressed_at = ticks_ms()  # `pressed_at` is the press's edge, however late it is polled.
        self._pressed = self._looking = False
        self._hold = SHORT_HOLD  # This kind of hold is reported next.
        self._again_at: "int | None" = None
        self.pin.irq(self._edge, Pin.IRQ_FALLING | Pin.IRQ_RISING)

    def _edge(self, _pin: Pin) -> None:
        self.watched = True
        if not self._looking:  # Otherwise the next poll looks at the pin.
            self._look()

    def _look(self) -> None:
        self._looking = True
        low, now = not self.pin(), ticks_ms()
        if low and not (self.low or self.down):  # a stall may follow, and hide that this was only noise
            sleep_us(_NOISE_US)
            low = not self.pin()
        if self.low != self.down:
            lasted = ticks_diff(now, self._since)
            if low == self.low:
                counts = lasted >= (_PRESS_MS if low else _RELEASE_MS)
            else:
                counts = lasted >= _UNSEEN_MS and not 0 <= ticks_diff(self._since, self.pressed_at) < _RELEASE_MS
            if counts:
                self.down = self.low
                if self.down:
                    self._pressed, self.pressed_at = True, self._since
        if low != self.low:
            self.low, self._since = low, now
        self._looking = False

    def settle(self) -> None:
        self.down = self.low = not self.pin()
        self._pressed = False
        self._again_at = None

    def poll(self, now: int) -> int:
        self.watched = False
        self._look()
        if self.down or self.low:
            self.watched = True
        if self._pressed:
            self._pressed, self._hold = False, SHORT_HOLD
            self._again_at = ticks_add(now, _SHORT_HOLD_MS if self.input == BACK else _REPEAT_AFTER_MS)
            return self.input
        held = self.down and self.low and not self._pressed  # an interrupt may have counted a new press just now
        if held and self._again_at is not None and ticks_diff(now, self._again_at) >= 0:
            if self.input in (UP, DOWN):
                self._again_at = ticks_add(now, _REPEAT_MS)
                return self.input
            self._again_at = None
            if self.input == BACK:
                hold, self._hold = self._hold, HOLD
                if hold == SHORT_HOLD:
                    self._again_at = ticks_add(self.pressed_at, _HOLD_MS)
                return hold
        return NOTHING


class Buttons:
    def __init__(self, pins: "dict[str, int]") -> None:
        self.all = [Button(UP + at, pins[name]) for at, name in enumerate(BUTTONS)]
        self.unsure = False  # a press may be about to count, so the next poll should be soon

    def settle(self) -> bool:
        """Ignores each button that is down or shorted now until it is released. Returns whether any is down."""
        for button in self.all:
            button.settle()
        return any(button.down for button in self.all)

    def is_down(self, given: int) -> bool:
        return self.all[given - UP].down

    def poll(self, now: int) -> int:
        self.unsure = False
        for button in self.all:
            if button.watched:
                given = button.poll(now)
                if given != NOTHING:
                    return given
                self.unsure = self.unsure or (button.low and not button.down)
        return NOTHING
