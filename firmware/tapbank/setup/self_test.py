"""Checks each part, and names the wire to look at."""

from tapbank import cards
from tapbank.drivers import battery, survey
from tapbank.inputs import BACK, BUTTONS, DOWN, HOLD, OK, STRANGER, TIMEOUT, UP, Cancel
from tapbank.marks import translatable
from tapbank.setup import gain_test, wires
from tapbank.ui import icons, sounds
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import ANY_TAG, Screen, message, row_baseline
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue
    from tapbank.ui.canvas import Canvas

BUTTON_TEXT = translatable(("Up", "Down", "OK", "Back"))
_PRESS_MS = 10_000
_PATTERN = b"\x00\xff\x55\xaa" * 8


# Each check returns what it found, and advice if the part is faulty.
def _reader(unit: "Unit") -> "tuple[str, str]":
    profile = unit.parts.profile
    version, rst_is_loose = survey.examine(unit.parts.reader, "rst" in profile.READER)
    if not version:
        return tr("no answer"), wires.no_reader(profile.READER)
    advice = tr("It does not reset. Check RST GP{0}.", profile.READER["rst"]) if rst_is_loose else ""
    return tr("version {0}", "%02X" % version), advice


def _panel(unit: "Unit") -> "tuple[str, str]":
    panel = unit.parts.panel
    panel.check()
    return (panel.kind.upper(), "") if panel.online else (tr("no answer"), wires.no_panel(unit.parts.profile.PANEL))


def _battery(unit: "Unit") -> "tuple[str, str]":
    millivolts = unit.parts.battery.millivolts()
    if not millivolts:
        return "USB" if unit.parts.battery.trusted else tr("not tested"), ""
    found = "%d.%d V, %d%%" % (millivolts // 1000, millivolts % 1000 // 100, battery.percent(millivolts))
    advice = tr("{0}. Change the cells, or check the wire to VSYS.", found)
    return found, advice if millivolts < battery.LOW_MV else ""


def _flash(unit: "Unit") -> "tuple[str, str]":
    files = unit.storage.files
    if unit.parts.battery.too_flat():
        return tr("not tested"), tr(
            "The batteries are too flat to save. If they are not, turn off Battery gauge in Settings."
        )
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


class _SelfTest:
    """If the buttons are `doubtful`, any button or a wait turns the page, and no button leaves the test."""

    def __init__(self, unit: "Unit", doubtful: bool) -> None:
        self._unit = unit
        self._ui = unit.ui
        self._doubtful = doubtful
        self._faults = 0

    def _show(self, screen: Screen, offers_gain: bool = False) -> "Dialogue[None]":
        if self._doubtful:
            screen.hint = tr("Press any button, or wait")
        while True:
            if self._doubtful:
                given = yield from self._ui.wait(screen, _PRESS_MS, ANY_TAG)
            else:
                given = yield from self._ui.ask(screen, 0, ANY_TAG)
            if given <= STRANGER:
                screen.title = tr("The reader read a tag")
            elif given == OK or (self._doubtful and given != HOLD):
                return
            elif given == DOWN and offers_gain:
                yield from gain_test.run(self._unit)

    def _fault(self, part: str, advice: str) -> "Dialogue[None]":
        print("Tapbank self-test: %s: %s" % (part, advice))
        self._faults += 1
        self._ui.tune = sounds.REFUSED
        return self._show(message(tr("Fault: {0}", part), advice, tr("OK: go on")))

    def _button(self, at: int) -> "Dialogue[str]":
        """Asks for a press of one button. Returns advice, or "" if the button works."""
        parts = self._unit.parts
        name, pin = tr(BUTTON_TEXT[at]), parts.profile.BUTTONS[BUTTONS[at]]
        screen = message(tr("Self-test: buttons"), tr("Press {0} (GP{1})", name, pin), tr("No answer? Wait 10 s"))
        swapped = ""
        while True:
            given = yield from self._ui.wait(screen, _PRESS_MS)
            if given == UP + at:
                return ""
            if given == BACK and not self._doubtful:
                raise Cancel
            if given == TIMEOUT and parts.buttons.is_down(UP + at):
                return tr("{0} is stuck down. Check GP{1} for a short to GND.", name, pin)
            if given == TIMEOUT:
                return swapped or tr("Nothing from {0}. Check its wires to GP{1} and GND.", name, pin)
            if cards.is_card(given):
                self._ui.refuse(tr("Press {0} (GP{1})", name, pin))
            elif given <= BACK:
                wrong = tr(
                    "That was GP{0}. {1} belongs on GP{2}.", parts.profile.BUTTONS[BUTTONS[given - UP]], name, pin
                )
                self._ui.refuse(wrong)
                swapped = wrong if self._doubtful else ""

    def run(self) -> "Dialogue[None]":
        unit = self._unit
        checks = ((tr("Reader"), _reader), (tr("Screen"), _panel), (tr("Battery"), _battery), (tr("Flash"), _flash))
        results = [(part,) + check(unit) for part, check in checks]
        for part, _, advice in results:
            if advice:
                yield from self._fault(part, advice)
        yield from self._show(
            Screen(tr("Self-test"), tr("OK: sound · Down: reader gain"), _draw_results, results), True
        )

        question = tr("Did you hear a tune? If not, check the piezo on GP{0}.", unit.parts.profile.PIEZO)
        unit.parts.piezo.duty = 0x8000  # The tune must play even with the sound off.
        unit.ui.tune = sounds.WON
        try:
            yield from self._show(message(tr("Self-test: sound"), question, tr("OK: test the buttons")))
        finally:
            unit.apply_settings()

        for at in range(len(BUTTONS)):
            advice = yield from self._button(at)
            if advice:
                yield from self._fault(tr("Button"), advice)
        verdict = tr("Faults found: {0}", self._faults) if self._faults else tr("No faults found.")
        yield from self._show(message(tr("Self-test"), verdict, tr("OK: go on")))


def run(unit: "Unit") -> "Dialogue[None]":
    return _SelfTest(unit, doubtful=False).run()


def without_menu(unit: "Unit") -> "Dialogue[None]":
    """Runs the self-test that is started by holding a button at power on, when the buttons may be miswired."""
    return _SelfTest(unit, doubtful=True).run()
