"""Checks each part, and names the wire to look at."""

from tapbank import cards
from tapbank.clock import sleep_ms
from tapbank.drivers import battery
from tapbank.inputs import BACK, BUTTONS, OK, STRANGER, TIMEOUT, UP, Cancel
from tapbank.setup import wires
from tapbank.ui import icons, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen, message, row_baseline
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.ui.canvas import Canvas

BUTTON_TEXT = ("Up", "Down", "OK", "Back")
_PRESS_MS = 10_000
_PATTERN = b"\x00\xff\x55\xaa" * 8


# Each check returns what it found, and what to do if that is wrong.
def _reader(unit: "Unit") -> "tuple[str, str]":
    reader, profile = unit.parts.reader, unit.parts.profile
    reader.chip.configure()
    reader.restart()
    sleep_ms(50)
    ignored_reset = reader.chip.configured()
    if not reader.chip.configure():
        return tr("no answer"), wires.no_reader(profile)
    advice = tr("It does not reset. Check RST GP{0}.", profile.READER["rst"]) if ignored_reset else ""
    return tr("version {0}", "%02X" % reader.chip.version()), advice


def _panel(unit: "Unit") -> "tuple[str, str]":
    panel = unit.parts.panel
    panel.check()
    return (panel.kind.upper(), "") if panel.online else (tr("no answer"), wires.no_panel(unit.parts.profile))


def _battery(unit: "Unit") -> "tuple[str, str]":
    millivolts = unit.parts.battery.millivolts()
    if not millivolts:
        return "USB", ""
    found = "%d.%d V, %d%%" % (millivolts // 1000, millivolts % 1000 // 100, battery.percent(millivolts))
    advice = tr("{0}. Change the cells, or check the wire to VSYS.", found)
    return found, advice if millivolts < battery.LOW_MV else ""


def _flash(unit: "Unit") -> "tuple[str, str]":
    files = unit.storage.files
    if unit.parts.battery.too_flat():
        return tr("not tested"), tr("The batteries are too flat to save.")
    try:
        files.write("test", _PATTERN)
        works = files.read("test") == _PATTERN
        files.remove("test")
    except OSError:
        works = False
    return (tr("works"), "") if works else (tr("fails"), tr("It is full or worn out. Make a backup now."))


def _draw_results(canvas: "Canvas", results: "list[tuple[str, str, str]]") -> None:
    for row, (part, found, advice) in enumerate(results):
        baseline = row_baseline(row)
        if advice:
            canvas.text("!", 3, baseline, NORMAL)
        else:
            canvas.stamp(icons.TICK, 0, baseline - 8)
        canvas.place(found, canvas.text(part, 10, baseline, NORMAL) + 4, 128, baseline, NORMAL, 2)


def _show(unit: "Unit", screen: Screen) -> "Dialogue[None]":
    while True:
        given = yield from unit.ui.ask(screen, any_tag=True)
        if given == OK:
            return
        if given <= STRANGER:
            screen.title = tr("The reader read a tag")


def _fault(unit: "Unit", part: str, advice: str) -> "Dialogue[None]":
    print("Tapbank self-test: %s: %s" % (part, advice))
    unit.ui.tune = sounds.REFUSED
    return _show(unit, message(tr("Fault: {0}", part), advice, tr("OK: go on")))


def _button(unit: "Unit", at: int) -> "Dialogue[str]":
    """Returns advice, or nothing."""
    name, pin = tr(BUTTON_TEXT[at]), unit.parts.profile.BUTTONS[BUTTONS[at]]
    screen = message(tr("Self-test: buttons"), tr("Press {0} (GP{1})", name, pin), tr("No answer? Wait 10 s"))
    while True:
        given = yield from unit.ui.wait(screen, _PRESS_MS)
        if given == UP + at:
            return ""
        if given == BACK:
            raise Cancel
        if given == TIMEOUT and unit.parts.buttons.is_down(UP + at):
            return tr("{0} is stuck down. Check GP{1} for a short to GND.", name, pin)
        if given == TIMEOUT:
            return tr("Nothing from {0}. Check its wires to GP{1} and GND.", name, pin)
        if cards.is_card(given):
            unit.ui.refuse(tr("Press {0} (GP{1})", name, pin))
        elif given < BACK:
            other = unit.parts.profile.BUTTONS[BUTTONS[given - UP]]
            unit.ui.refuse(tr("That was GP{0}. {1} belongs on GP{2}.", other, name, pin))


def run(unit: "Unit") -> "Dialogue[None]":
    checks = ((tr("Reader"), _reader), (tr("Screen"), _panel), (tr("Battery"), _battery), (tr("Flash"), _flash))
    results = [(part,) + check(unit) for part, check in checks]
    faults = [(part, advice) for part, _, advice in results if advice]
    for part, advice in faults:
        yield from _fault(unit, part, advice)
    yield from _show(unit, Screen(tr("Self-test"), tr("OK: test the sound"), _draw_results, results))

    question = tr("Did you hear a tune? If not, check the piezo on GP{0}.", unit.parts.profile.PIEZO)
    unit.parts.piezo.duty = 0x8000  # even with the sound off
    unit.ui.tune = sounds.WON
    try:
        yield from _show(unit, message(tr("Self-test: sound"), question, tr("OK: test the buttons")))
    finally:
        unit.apply_settings()

    for at in range(len(BUTTONS)):
        advice = yield from _button(unit, at)
        if advice:
            faults.append((tr("Button"), advice))
            yield from _fault(unit, tr("Button"), advice)
    verdict = tr("Faults found: {0}", len(faults)) if faults else tr("No faults found.")
    yield from _show(unit, message(tr("Self-test"), verdict, tr("OK: go on")))
