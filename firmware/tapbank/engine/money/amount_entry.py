"""Asking for an amount: by steps from a likely one, or digit by digit."""

from tapbank.engine.money.amounts import AMOUNT, FOOTNOTE, LINE, draw_amount, party
from tapbank.inputs import BACK, DOWN, HOLD, OK, TIMEOUT, UP, Cancel
from tapbank.ui.fonts import BIG, BOLD, NORMAL
from tapbank.ui.measure import width
from tapbank.ui.screen import Screen
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.session import Session

DIGITS = 4  # at the least. More are had as zeros at the end
LARGEST = 999_999
LONG_PRESS_MS = 600
# In place of a digit's place, which is 0 for the units
ZEROS = -1
STEPS = -2
_LARGEST_BY_STEPS = 10_000


def _draw_digits(canvas: "Canvas", who: int, digits: str, place: int, question: str) -> None:
    party(canvas, who, 0)
    font = BIG if len(digits) < 6 else BOLD
    pitch = width("0", font) + 3
    mark = width("M", font)
    x = (146 - pitch * len(digits) + mark) // 2 + 3
    canvas.figure("M", x - 3 - mark, x - 3, AMOUNT - 2, font)
    for at, digit in enumerate(digits):
        canvas.figure(digit, x - 1, x + pitch - 2, AMOUNT - 2, font)
        if at == len(digits) - 1 - place:
            canvas.fill_rect(x - 1, AMOUNT, pitch - 1, 2, 1)
        x += pitch
    canvas.centre(question, LINE + 1, NORMAL)
    canvas.centre(tr("Up or Down: this digit"), FOOTNOTE)


def _button(ui: "Session", screen: Screen, value: int, place: int) -> "Dialogue[int]":
    while True:
        ui.amount = value, place
        given = yield from ui.wait(screen)
        ui.amount = None
        if given in (UP, DOWN, OK, BACK):
            return given
        if given != HOLD:
            ui.refuse(tr("Enter the amount with the buttons."))


def by_digits(ui: "Session", title: str, who: int, question: str, value: int) -> "Dialogue[int]":
    """From the left. `back` goes to the digit before, and cancels at the first."""
    count = max(DIGITS, len(str(value)))
    place = count - 1
    while True:
        if place == ZEROS:
            screen = Screen(
                title,
                tr("OK: done · Back: change"),
                draw_amount,
                who,
                value,
                question,
                tr("Up: add a 0 · Down: drop one"),
            )
        else:
            digits = ("0" * count + str(value))[-count:]
            screen = Screen(title, tr("OK: next digit · Back"), _draw_digits, who, digits, place, question)
        given = yield from _button(ui, screen, value, place)
        if given == OK and place == ZEROS:
            return value
        if given == BACK and place == count - 1:
            raise Cancel
        if given in (OK, BACK):
            place += 1 if given == BACK else -1
        elif place != ZEROS:
            digit = value // 10**place % 10
            value += ((digit + (1 if given == UP else -1)) % 10 - digit) * 10**place
        else:
            if given == UP and value * 10 <= LARGEST:
                value *= 10
            elif given == DOWN and not value % 10:
                value //= 10
            count = max(DIGITS, len(str(value)))


def stepped(value: int, up: bool) -> int:
    below = value if up else value - 1
    step = 10 if below < 200 else 50 if below < 1000 else 100
    return max(value, min(_LARGEST_BY_STEPS, value + step)) if up else min(value, max(10, value - step))


def _is_long_press(unit: "Unit", screen: Screen) -> "Dialogue[bool]":
    ui, start = unit.ui, unit.ui.now()
    while unit.parts.buttons.is_down(OK):
        if ui.since(start) >= LONG_PRESS_MS:
            return True
        given = yield from ui.wait(screen, 20)
        if given != TIMEOUT:
            ui.pass_on(given)
            break
    return False


def by_steps(unit: "Unit", title: str, payer: int, value: int) -> "Dialogue[int]":
    """`value` is where to start. Holding `ok` changes to digits."""
    while True:
        line, footnote = tr("Up or Down: amount"), tr("Hold OK: digit by digit")
        screen = Screen(title, tr("OK: pay · Back: cancel"), draw_amount, payer, value, line, footnote)
        given = yield from _button(unit.ui, screen, value, STEPS)
        if given == BACK:
            raise Cancel
        if given != OK:
            value = stepped(value, given == UP)
        elif (yield from _is_long_press(unit, screen)):
            return (yield from by_digits(unit.ui, title, payer, tr("How much?"), value))
        else:
            return value
