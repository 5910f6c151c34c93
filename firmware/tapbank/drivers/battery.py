"""Three cells behind a diode, seen on VSYS."""

from machine import ADC, Pin
from micropython import const

from tapbank.clock import sleep_us

_FULL_MV = const(4200)
LOW_MV = const(3000)  # 1.1 V a cell
FLAT_MV = const(2600)  # under 1 V a cell: from here a write may brown out
_USB_MV = const(4600)  # more than fresh cells give
_POOR_USB_MV = const(4000)  # the least that a long cable leaves
_IMPOSSIBLE_MV = const(1500)  # a Pico stops at 1.8 V, so this is a board that does not measure


class Battery:
    def __init__(self, pins: "dict[str, int]") -> None:
        self.trusted = True  # a clone's pin may float, and show anything
        self._pins = pins
        self._usb = Pin(pins["usb"], Pin.IN) if "usb" in pins else None
        self.enable = Pin(pins["enable"], Pin.OUT, value=1) if "enable" in pins else None
        self._adc = ADC(Pin(pins["adc"])) if "adc" in pins else None

    def millivolts(self) -> int:
        """Returns the cells' voltage, or 0 on USB and with the gauge off."""
        millivolts = self.vsys() if self.trusted else 0
        # The voltage must agree with the USB pin, which erratum E9 may hold high on a Pico 2 after USB is pulled.
        most = _POOR_USB_MV if self._usb is not None and self._usb() else _USB_MV
        return millivolts if _IMPOSSIBLE_MV < millivolts < most else 0

    def vsys(self) -> int:
        """Returns VSYS in millivolts, or 0 if the profile has no pin for it."""
        if self._adc is None:
            return 0
        if self.enable is not None:  # lighting a Pico W's LED hands both pins to the radio
            self.enable.init(Pin.OUT, value=1)
            self._adc = ADC(Pin(self._pins["adc"]))
            sleep_us(100)
        total = 0
        for _ in range(4):
            total += self._adc.read_u16()
        return (total >> 6) * 9900 >> 12

    def too_flat(self) -> bool:
        return 0 < self.millivolts() < FLAT_MV


def percent(millivolts: int) -> int:
    return max(0, min(100, (millivolts - FLAT_MV) * 100 // (_FULL_MV - FLAT_MV)))
