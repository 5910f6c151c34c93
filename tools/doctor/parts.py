"""Checks the parts that are wired to the board."""

import errno
from collections.abc import Callable, Mapping
from typing import Any

from tapbank.drivers import gains
from tapbank.engine.settings import GAIN, GAUGE
from tapbank.host_sim.profiles import Profile
from tapbank.setup import wires
from tapbank.tools.doctor.report import Report

TRIES = 100
_PARTS_MENU = "Settings and cards, Settings, The unit's parts"
_ENOUGH_READS = 90
_USUAL_WAKE_US, _LONGEST_WAKE_US = 5000, 17_000
_ON_USB_MV = 4000  # VSYS is one diode below 5 V
_PRESS_MS = 10_000
_BUTTONS = {"up": "Up", "down": "Down", "ok": "OK", "back": "Back"}

Call = Callable[..., Any]  # calls a function of `onboard` on the Pico, by its name


class Parts:
    def __init__(self, call: Call, profile: Profile, settings: Mapping[str, str], report: Report) -> None:
        self._call = call
        self._profile = profile
        self._settings = settings
        self._report = report

    def reader(self) -> bool:
        pins, report = self._profile.reader, self._report
        version, resets = self._call("examine_reader", pins)
        if not version:
            report.fault("Reader", "no answer", wires.no_reader(pins) + " Are its pins soldered?")
            return False
        found = f"RC522, version {version:02X}{'' if version in (0x91, 0x92) else ' (a clone, which is fine)'}"
        if "rst" in pins and not resets:
            report.fault("Reader", found, f"RST does not reset it. Check the wire from RST to GP{pins['rst']}.")
        else:
            report.fine("Reader", found + ("" if resets else ", with no RST wire"))
        return True

    def _uid_length(self) -> int:
        """Returns the length of the tag's UID, or 0 if no tag answers at any gain."""
        lengths = (self._call("count_reads", self._profile.reader, gain, 5)[1] for gain in gains.LOW_TO_HIGH)
        return next(filter(None, lengths), 0)

    def tag(self, ask: Callable[[str], object] | None) -> None:
        pins, report = self._profile.reader, self._report
        length = self._uid_length()
        if ask and not length:
            ask("Lay a card with a sticker on the reader, and press Enter.")
            length = self._uid_length()
        if not length:
            cure = "If a sticker lies there, and only the reader's own card is read, change the reader."
            if ask:
                report.fault("Tag", "none answers at any gain", cure)
            else:
                report.note("Tag", "none answers. Lay a sticker on the reader and run this again, to measure it.")
                report.note("", cure)
            return
        doubt = ". That is no sticker, and stickers are harder to read: try one too" * (length == 4)
        report.note("Tag", f"its UID has {length} bytes{doubt}")
        counts = {gain: self._call("count_reads", pins, gain, TRIES)[0] for gain in gains.LOW_TO_HIGH}
        best, now = gains.best(counts, TRIES), GAIN.current(self._settings)
        wake_us = self._call("time_waking", pins, best)
        if not 0 < wake_us <= _LONGEST_WAKE_US:
            report.fault("Tag", "wakes too slowly", "Lay it flat on the reader, away from metal, or try another.")
        else:
            slow = " (slow: the first tap after power on may take a second)" * (wake_us > _USUAL_WAKE_US)
            report.fine("Tag", f"wakes within {wake_us / 1000:g} ms{slow}")
        reads = ", ".join(f"{gain} {count}" for gain, count in counts.items()) + f" of {TRIES}"
        if counts[best] < _ENOUGH_READS:
            cure = "No gain reads it well. Try another sticker, away from metal; then change the reader."
            report.fault("Reads", reads, f"{cure} Noise can also come from long wires. {wires.no_reader(pins)}")
        elif counts[now] < _ENOUGH_READS:
            cure = f"On the unit, choose {_PARTS_MENU}, {GAIN.label}, {best}."
            report.fault("Reads", reads, f"The gain is {now}. {cure}")
        else:
            report.fine("Reads", reads)
        report.note("Gain", f"{best} is recommended, and {now} is set")

    def panel(self) -> None:
        pins, report = self._profile.panel, self._report
        if "spi" in pins:
            kind = pins.get("type", "ssd1306").upper()
            report.note(
                "Panel", f"a 7-pin {kind} cannot answer. If it is dark, check VCC, GND, {wires.panel_pins(pins)}."
            )
            return
        address, is_sh1106 = self._call("examine_panel", pins)
        if address == -errno.EIO:
            cure = "Are SDA and SCL swapped? Some 2.42 inch modules answer only once their diode D2 is bridged."
            report.fault("Panel", "no answer at 3C or 3D", f"{wires.no_panel(pins)} {cure}")
        elif address < 0:
            report.fault("Panel", "the bus is held low", f"Check {wires.panel_pins(pins)} for a short, and its VCC.")
        else:
            report.fine("Panel", f"{'SH1106' if is_sh1106 else 'SSD1306 or SSD1309'} at {address:02X}")

    def supply(self) -> None:
        pins, report = self._profile.battery, self._report
        if "adc" not in pins:
            report.note("Supply", "not measured: the profile has no pin for it")
            return
        readings = self._call("measure_supply", pins)
        low, high = min(readings), max(readings)
        found = (
            f"{low / 1000:.1f} V on VSYS" if high - low < 200 else f"{low / 1000:.1f} to {high / 1000:.1f} V on VSYS"
        )
        if low >= _ON_USB_MV:
            report.fine("Supply", found)
        elif GAUGE.current(self._settings) == "off":
            report.note("Supply", f"{found}, which is not trusted: the battery gauge is off")
        else:
            cause = f"That is too low for USB. Either the cable is poor, or GP{pins['adc']} floats, as on some clones."
            report.fault("Supply", found, f"{cause} On a clone, choose {_PARTS_MENU}, {GAUGE.label}, off.")

    def buttons(self, say: Callable[[str], object] | None) -> None:
        pins, report = self._profile.buttons, self._report
        stuck = self._call("buttons_down", list(pins.values()))
        free = [pin for pin in pins.values() if pin not in stuck]
        for key, pin in pins.items():
            name = _BUTTONS[key]
            if pin in stuck:
                report.fault(name, "stuck down", f"Check GP{pin} for a short to GND. Is the button turned a quarter?")
            elif say:
                say(f"Press {name} on the unit...")
                pressed = self._call("await_button", free, _PRESS_MS)
                if pressed == [pin]:
                    report.fine(name, f"works, on GP{pin}")
                elif pressed:
                    others = " and ".join(f"GP{other}" for other in pressed)
                    report.fault(name, f"came in on {others}", f"{name} belongs on GP{pin} alone.")
                else:
                    report.fault(name, "no press", f"Check its wires to GP{pin} and GND.")
        if not (say or stuck):
            report.fine("Buttons", "none is stuck. In a terminal, each is asked for")
