"""Plays a tune in the background of the main loop."""

from machine import PWM, Pin

from tapbank.clock import ticks_add, ticks_diff, ticks_ms


class Piezo:
    def __init__(self, pin: int) -> None:
        self._pwm = PWM(Pin(pin))
        self.duty = 0x8000
        self.stop()

    def stop(self) -> None:
        self._pwm.duty_u16(0)
        self.playing = False

    def play(self, tune: "tuple[int, ...]") -> None:
        """A tune is Hz, ms, Hz, ms...; 0 Hz is a rest."""
        self._tune = tune
        self._at = 0
        self._ends = now = ticks_ms()
        self.playing = True
        self.advance(now)

    def advance(self, now: int) -> None:
        if ticks_diff(now, self._ends) < 0:
            return
        if self._at == len(self._tune) or not self.duty:
            self.stop()
            return
        pitch = self._tune[self._at]
        if pitch:
            self._pwm.freq(pitch)
        self._pwm.duty_u16(self.duty if pitch else 0)
        self._ends = ticks_add(now, self._tune[self._at + 1])
        self._at += 2
