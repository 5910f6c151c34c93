"""Asking for an amount: by steps from a likely one, or digit by digit."""

from tapbank.inputs import BACK, DOWN, HOLD, OK, UP, Cancel
from tapbank.money.views.amounts import AMOUNT, FOOTNOTE, LINE, draw_amount, party
from tapbank.ui import text
from tapbank.ui.fonts import BIG, BOLD, NORMAL
from tapbank.ui.measure import width
from tapbank.ui.screen import Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.money.rules.state import State
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.canvas import Canvas

DIGITS = 4  # An amount shows at least this many. More are had as zeros at the end.
# These stand in for a digit's place, which is 0 for the units.
ZEROS = -1
STEPS = -2
_LARGEST_BY_STEPS = 10_000
_LEFT = 17  # The player's token is to the left of this.
_GAP = 5  # The mark between thousands gets this many pixels.


def _draw_digits(canvas: "Canvas", who: int, mark: str, digits: str, place: int, question: str) -> None:
    party(canvas, who, 0)
    font = BIG if len(digits) < 6 else BOLD
    pitch, mark_room = width("0", font) + 2, width(mark, font if mark == text.USUAL_SIGN else NORMAL) + 3
    digits_room = pitch * len(digits) + _GAP * ((len(digits) - 1) // 3)
    if mark_room + digits_room > 128 - _LEFT:
        mark, mark_room = "", 0
    x = max(_LEFT, (146 - mark_room - digits_room) // 2) + mark_room
    canvas.figure(mark, x - mark_room, x - 1, AMOUNT - 2, font)
    for at, digit in enumerate(digits):
        following = len(digits) - 1 - at
        canvas.figure(digit, x - 1, x + pitch - 1, AMOUNT - 2, font)
        if following == place:
            canvas.fill_rect(x - 1, AMOUNT, pitch - 1, 2, 1)
        x += pitch
        if following and not following % 3:
            canvas.figure(text.separator().strip(), x - 1, x + _GAP - 1, AMOUNT - 2, BOLD)
            x += _GAP
    canvas.centre(question, LINE + 1, NORMAL)
    canvas.centre(tr("Up or Down: this digit"), FOOTNOTE)


def stepped(value: int, up: bool, rungs: "Sequence[int]" = ()) -> int:
    """Returns the next of the `rungs`. With no rungs it takes a step that grows with the amount."""
    if rungs:
        beyond = [rung for rung in rungs if (rung > value if up else rung < value)]
        return beyond[0 if up else -1] if beyond else value
    below = value if up else value - 1
    step = 10 if below < 200 else 50 if below < 1000 else 100
    return max(value, min(_LARGEST_BY_STEPS, value + step)) if up else min(value, max(10, value - step))


class AmountEntry:
    """Asks for an amount that concerns the player `who`."""

    def __init__(self, unit: "Unit", game: "State", title: str, who: int, rungs: "Sequence[int]" = ()) -> None:
        self._unit = unit
        self.game = game
        self.title = title
        self.who = who
        self.rungs = rungs
        self.mark = text.sign
        self.zeros = len(str(game.scale)) - 1  # Amounts usually end in this many zeros, which are passed over.

    def _button(self, screen: Screen, value: int, place: int) -> "Dialogue[int]":
        ui, screen.amount = self._unit.ui, (value, place, self.rungs)
        while (given := (yield from ui.wait(screen))) not in (UP, DOWN, OK, BACK):
            if given != HOLD:
                ui.refuse(tr("Enter the amount with the buttons."))
        screen.amount = None  # The screen may stay while `ok` is held, and takes no digit then.
        return given

    def page(self, value: int, hint: str, line: str, footnote: str) -> Screen:
        return Screen(self.title, hint, draw_amount, self.who, value, line, footnote)

    def _length(self, value: int) -> int:
        return max(DIGITS + self.zeros, len(str(value)))

    def _page_of_zeros(self, value: int, question: str) -> Screen:
        """Up multiplies here, so this page must not be taken for one more digit."""
        screen = self.page(value, tr("OK: done · Back: change"), question, tr("Down drops a 0") * (not value % 10))
        if 0 < value * 10 <= self.game.largest_amount:
            screen.title, screen.urgent = tr("Up adds a 0: {0}", self.mark + text.figure(value * 10)), True
        return screen

    def by_digits(self, question: str, value: int, first_place: int = 0) -> "Dialogue[int]":
        """Asks for each digit from the left, or from `first_place`. `back` goes to the digit before, or cancels."""
        count = self._length(value)
        place = first_place or count - 1
        while True:
            if place == ZEROS:
                screen = self._page_of_zeros(value, question)
            else:
                digits, hint = ("0" * count + str(value))[-count:], tr("OK: next · Hold OK: done")
                screen = Screen(self.title, hint, _draw_digits, self.who, self.mark, digits, place, question)
            given = yield from self._button(screen, value, place)
            if given == OK and (place == ZEROS or (yield from self._unit.ok_is_held(screen))):
                return value
            if given == BACK and place == count - 1:
                raise Cancel
            if given == OK and place == self.zeros and not value % 10**place:
                place = ZEROS
            elif given in (OK, BACK):
                place += 1 if given == BACK else -1
            elif place != ZEROS:
                digit = value // 10**place % 10
                value += ((digit + (1 if given == UP else -1)) % 10 - digit) * 10**place
            else:
                if given == UP and value * 10 <= self.game.largest_amount:
                    value *= 10
                elif given == DOWN and not value % 10:
                    value //= 10
                count = self._length(value)

    def by_steps(self, value: int, hint: str, question: str = "") -> "Dialogue[int]":
        """`value` is where to start. Holding `ok` changes to digits."""
        while True:
            screen = self.page(value, hint, question or tr("Up or Down: amount"), tr("Hold OK: digit by digit"))
            screen.lead = question
            given = yield from self._button(screen, value, STEPS)
            if given == BACK:
                raise Cancel
            if given != OK:
                value = stepped(value, given == UP, self.rungs)
            elif (yield from self._unit.ok_is_held(screen)):
                return (yield from self.by_digits(question or tr("How much?"), value))
            else:
                return value
