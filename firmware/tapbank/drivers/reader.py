"""Turns placements into taps, keeps the field off when it can, and keeps the chip alive."""

from micropython import const

from tapbank.cards import is_random_uid
from tapbank.clock import sleep_ms, sleep_us, ticks_add, ticks_diff, ticks_ms
from tapbank.drivers.iso14443 import REQUEST, WAKE_UP, Radio
from tapbank.drivers.mfrc522 import COLLIDED, GARBLED, STUCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.drivers.iso14443 import Tag
    from tapbank.drivers.mfrc522 import Mfrc522

# A pace is the milliseconds between polls.
EAGER = const(2)  # the field stays on
NORMAL = const(26)
DOZING = const(240)  # the chip is powered down in between

CROWD = b""  # `poll` returns this in place of a UID when several new tags come at once.

# A tag should wake within 5 ms of the field, but some need more. So now and then a poll calls again, this much later.
_WAKE_STEPS_US = (5000, 1500, 3500, 5000)
_CALL_US = const(1000)  # An unanswered call takes about this long.
_PATIENT_US = const(17_000)
_SLOWEST_US = const(20_000)
_SECOND_CALL_MS = const(250)
_EVERY_CALL_MS = const(800)
_LATE_ANSWERS = const(3)  # After this many late answers in a row from a held tag, every poll waits longer.
_FIELD_REST_MS = const(7)  # a halted tag needs 5 ms without the field to forget
_LIFTED_MS = const(200)
_PILE_COLLISIONS = const(3)  # Fewer collisions can be noise, or a held tag that missed its turn.
_REFRESH_MS = const(1500)  # a deaf chip looks healthy, so a reset is the only test
_START_MS = const(100)
_RETRY_MS = const(250)


class Reader:
    def __init__(self, chip: "Mfrc522") -> None:
        self.chip = chip
        self._radio = Radio(chip)
        self.held: "list[Tag]" = []
        self.missing = False
        self.due = ticks_ms()
        self._collisions = 0  # From _PILE_COLLISIONS on there is a pile, and none of its cards counts.
        self._pile_at = 0  # The colliding tags last answered at this time.
        self._asleep = False
        self._wake_us = _WAKE_STEPS_US[0]
        self._late = 0
        self._tag_may_be_hidden = False  # This is set when a held tag was silent while another answered.
        self._second_call_at = self._every_call_at = self.due
        self.restart()

    def restart(self) -> None:
        self.chip.reset()
        self._ready = False
        self._reset_at = ticks_ms()

    def set_gain(self, gain: str) -> None:
        if gain != self.chip.gain:
            self.chip.gain = gain
            self.restart()

    def settle(self) -> None:
        """Ignores any card that lies on the reader at start-up, since that card counted before the power went."""
        while not self._ready and not self.missing:
            sleep_ms(1)
            self._every_call_at = ticks_add(ticks_ms(), -_EVERY_CALL_MS)
            self.poll(NORMAL)
        if self._collisions:
            self._collisions = _PILE_COLLISIONS

    def _start(self, now: int) -> bool:
        if self._asleep:
            self._asleep = False
            self.restart()
        elif self.chip.configure():
            self._ready = True
            self.missing = False
            return True
        elif ticks_diff(now, self._reset_at) >= _START_MS:
            self.missing = True
            self.restart()
        self.due = ticks_add(now, _RETRY_MS if self.missing else 3)
        return False

    def poll(self, pace: int) -> "bytes | None":
        """Returns the UID of a newly placed tag, CROWD, or None. The next poll should come at `due`."""
        now = ticks_ms()
        if not self._ready and not self._start(now):
            return None
        chip = self.chip
        chip.load(WAKE_UP)
        answered = self._radio.call() if chip.field else self._wake_tags(now, pace)
        if pace != EAGER and not answered:
            chip.set_field(False)
        if self.held and self._radio.outcome != STUCK and (not answered or self._collisions or self._any_tag_present()):
            answered = self._halt_held_tags(answered, now)
        news = self._read_new(now) if answered else None
        if self._collisions and ticks_diff(now, self._pile_at) >= _LIFTED_MS and not answered:
            self._collisions = 0

        if self._radio.outcome == STUCK or ticks_diff(now, self._reset_at) >= _REFRESH_MS:
            self.restart()
        elif chip.field and (pace != EAGER or answered):
            chip.set_field(False)
        if pace == DOZING:
            chip.power_down()
            self._ready = False
            self._asleep = True
        busy = ticks_diff(ticks_ms(), now)
        if pace == NORMAL:
            pace = max(pace, self._wake_us // 250)  # The field must still be off most of the time.
        if 0 < self._collisions < _PILE_COLLISIONS:
            pace = EAGER  # The collision must be confirmed before either tag is gone.
        self.due = ticks_add(now, max(pace, busy + (1 if chip.field else _FIELD_REST_MS)))
        return news

    def _any_tag_present(self) -> bool:
        for tag in self.held:  # noqa: SIM110 (the idle loop allocates nothing)
            if tag.missed_at is None:
                return True
        return False

    def _calls_due(self, now: int, pace: int) -> int:
        if self._any_tag_present():  # A silent tag may be slow rather than gone.
            return len(_WAKE_STEPS_US)
        if pace == EAGER:  # the field stays on
            return 1
        if ticks_diff(now, self._every_call_at) >= _EVERY_CALL_MS - pace:
            self._every_call_at = self._second_call_at = now
            return len(_WAKE_STEPS_US)
        if pace == NORMAL and ticks_diff(now, self._second_call_at) >= _SECOND_CALL_MS:
            self._second_call_at = now
            return 2
        return 1

    def _wake_tags(self, now: int, pace: int) -> bool:
        """Switches the field on, and returns whether any tag answers."""
        chip, radio = self.chip, self._radio
        chip.set_field(True)
        # A quick tag on the reader would otherwise end every wait, and hide a slow tag.
        if self._tag_may_be_hidden or (self.held and ticks_diff(now, self._every_call_at) >= _EVERY_CALL_MS):
            self._tag_may_be_hidden, self._every_call_at = False, now
            sleep_us(_PATIENT_US)
            return radio.call()
        sleep_us(self._wake_us)
        if radio.call():
            self._late = 0
            return True
        waited = self._wake_us
        for step in range(1, self._calls_due(now, pace)):
            if radio.outcome == STUCK or waited >= _SLOWEST_US:
                break
            chip.load(WAKE_UP)
            sleep_us(_WAKE_STEPS_US[step])
            waited += _WAKE_STEPS_US[step] + _CALL_US
            if radio.call():
                self._late += bool(self.held)
                if self._late >= _LATE_ANSWERS:
                    self._wake_us, self._late = waited, 0
                return True
        return False

    def _halt_held_tags(self, answered: bool, now: int) -> bool:
        """Halts the tags that have counted already. Returns whether any other tag answers."""
        radio, held = self._radio, self.held
        at = len(held)
        while at:
            at -= 1
            tag = held[at]
            if answered and radio.halt(tag):
                tag.missed_at = None
            elif radio.outcome == STUCK:
                return False
            elif answered and radio.outcome in (GARBLED, COLLIDED):  # Something is there, so the tag was not lifted.
                tag.missed_at = None
                return False
            elif tag.missed_at is None:
                tag.missed_at = now
                self._tag_may_be_hidden = len(held) > 1 or answered
                self._reset_at = ticks_add(now, -_REFRESH_MS)  # Only a freshly reset chip may say that a tag has gone.
            elif ticks_diff(now, tag.missed_at) >= _LIFTED_MS:
                del held[at]
            if answered:
                self.chip.load(WAKE_UP if at else REQUEST)
                answered = radio.call()
        return answered

    def _read_new(self, now: int) -> "bytes | None":
        tag = self._radio.read()
        in_pile = self._collisions >= _PILE_COLLISIONS
        if tag is None:
            if self._radio.outcome != COLLIDED:
                if self._radio.outcome == GARBLED:  # A held tag may have missed its name.
                    for old in self.held:
                        old.missed_at = None
                    self._collisions *= in_pile  # two cards collide every time, and noise only now and then
                return None
            self._pile_at = now
            self._collisions = min(_PILE_COLLISIONS, self._collisions + 1)
            return CROWD if self._collisions == _PILE_COLLISIONS and not in_pile else None
        if not in_pile:
            self._collisions = 0
        for old in self.held:
            if old.uid == tag.uid or (is_random_uid(old.uid) and is_random_uid(tag.uid)):
                old.missed_at = None
                return None
        self.held.append(tag)  # A pile's last card is held too, so that it must be lifted before it counts.
        return None if in_pile else tag.uid
