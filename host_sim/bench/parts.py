"""The parts around the Pico, wired as a profile says. The simulator and the emulator both drive these."""

from tapbank.host_sim.bench.chips.oled import PANELS
from tapbank.host_sim.bench.chips.rc522 import Rc522
from tapbank.host_sim.bench.clock import Timepiece
from tapbank.host_sim.profiles import Profile

USB_VOLTS = 4.8
READER_HERTZ = 10e6  # the reader follows no faster clock


class Parts:
    def __init__(self, clock: Timepiece, profile: Profile, panel: str | None = None) -> None:
        """`panel` names the panel's real chip, if that is not what the profile says."""
        self._clock = clock
        self.profile = profile
        self._reader_bus, self._reader_cs = profile.reader["spi"], profile.reader["cs"]
        self._panel_bus = profile.panel.get("spi")
        self.reader = Rc522(clock)
        self.panel = PANELS[panel or profile.panel.get("type", "ssd1306")](clock)
        self.pressed: set[int] = set()  # GP numbers
        self.noisy: set[int] = set()  # pulled low for a moment
        self.cut_wires: set[int] = set()
        self.cells: float | None = None  # volts on VSYS, or None on USB
        self.usb_pin_sticks = False  # it stays high on cells, as erratum E9 may make it on a Pico 2
        self.outputs: dict[int | str, bool] = {}
        self.tones: list[tuple[float, int]] = []  # when the piezo changed, and to what pitch; 0 is silence

    def lose_power(self) -> None:
        self.reader.reset()
        self.panel.reset()
        self.outputs.clear()
        self.sound(self.profile.piezo, 0)

    def drive(self, pin: int | str, high: bool) -> None:
        self.outputs[pin] = high
        if pin in self.cut_wires:
            return
        if pin == self._reader_cs:
            self.reader.set_cs(high)
        elif pin == self.profile.reader.get("rst"):
            self.reader.set_rst(high)
        elif pin == self.profile.panel.get("rst") and not high:
            self.panel.reset()

    def level(self, pin: int, pulled_up: bool) -> bool:
        if pin == self.profile.battery.get("usb"):
            return self.cells is None or self.usb_pin_sticks
        return self.outputs.get(
            pin, pulled_up and pin not in self.noisy and (pin not in self.pressed or pin in self.cut_wires)
        )

    def vsys_reading(self, pin: int) -> float:
        """Returns what an ADC pin sees, as a fraction of its range."""
        enable = self.profile.battery.get("enable")
        if pin != self.profile.battery.get("adc") or (enable is not None and not self.outputs.get(enable)):
            return 0
        return (USB_VOLTS if self.cells is None else self.cells) / 3 / 3.3

    def _joined(self, part: dict[str, int], *wires: str) -> bool:
        return not self.cut_wires or self.cut_wires.isdisjoint(part[wire] for wire in wires)

    def spi(self, bus: int, hertz: float, data: bytes) -> list[int]:
        """Returns the answer to one transfer. This is the simulator's most frequent call by far."""
        panel, reader, cut = self.profile.panel, self.profile.reader, self.cut_wires
        if bus == self._panel_bus and not self.outputs.get(panel["cs"], True) and not self.panel.absent:
            self.panel.take(data, self.outputs.get(panel["dc"], False))
        if bus == self._reader_bus and hertz <= READER_HERTZ and (not cut or self._joined(reader, "sck", "mosi")):
            answer = self.reader.transfer(data)
            if not cut or self._joined(reader, "miso"):
                return answer
        return [self.reader.floating] * len(data)

    def i2c_start(self, bus: int, address: int) -> bool:
        panel = self.profile.panel
        return bus == panel.get("i2c") and self._joined(panel, "sda", "scl") and self.panel.start(address)

    def sound(self, pin: int, pitch: int) -> None:
        if pin == self.profile.piezo and pitch != (self.tones[-1][1] if self.tones else 0):
            self.tones.append((self._clock.us, pitch))
            del self.tones[:-200]
