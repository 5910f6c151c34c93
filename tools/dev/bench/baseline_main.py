"""A `main.py` written the usual way, to compare with: a plain loop, whole frames, and a JSON file.

A bank card pays, and any other card shows a page.
"""

import json
import time

import ssd1306
from machine import I2C, PWM, SPI, Pin

spi = SPI(0, 1_000_000, sck=Pin(18), mosi=Pin(19), miso=Pin(16))
cs = Pin(17, Pin.OUT, value=1)
Pin(20, Pin.OUT, value=1)
with open("settings.json") as stored:
    settings = json.load(stored)
if settings["spi"]:
    oled = ssd1306.SSD1306_SPI(128, 64, SPI(1, sck=Pin(26), mosi=Pin(27)), Pin(21), Pin(22), Pin(9))
else:
    oled = ssd1306.SSD1306_I2C(128, 64, I2C(0, sda=Pin(4), scl=Pin(5), freq=400_000))
piezo = PWM(Pin(15))


def write(register: int, value: int) -> None:
    cs(0)
    spi.write(bytes([register << 1, value]))
    cs(1)


def read(register: int) -> int:
    cs(0)
    spi.write(bytes([register << 1 | 0x80]))
    value = spi.read(1)[0]
    cs(1)
    return int(value)


def exchange(frame: "list[int]", last_bits: int) -> "list[int]":
    for register, value in ((0x01, 0), (0x0D, 0), (0x04, 0x7F), (0x0A, 0x80)):
        write(register, value)
    for byte in frame:
        write(0x09, byte)
    write(0x01, 0x0C)
    write(0x0D, 0x80 | last_bits)
    while not read(0x04) & 0x21:
        pass
    return [read(0x09) for _ in range(read(0x0A))]


def with_crc(frame: "list[int]") -> "list[int]":
    for register, value in ((0x01, 0), (0x05, 0x04), (0x0A, 0x80)):
        write(register, value)
    for byte in frame:
        write(0x09, byte)
    write(0x01, 0x03)
    while not read(0x05) & 0x04:
        pass
    return frame + [read(0x22), read(0x21)]


def read_uid() -> "list[int] | None":
    """Reads a UID of seven bytes, which come in two parts."""
    first = exchange([0x93, 0x20], 0) if exchange([0x26], 7) else []
    if not first or not exchange(with_crc([0x93, 0x70] + first), 0):
        return None
    return first[1:4] + exchange([0x95, 0x20], 0)[:4]


def show(*lines: str) -> None:
    oled.fill(0)
    for row, line in enumerate(lines):
        oled.text(line, 0, row * 14)
    oled.show()


def main() -> None:
    time.sleep_ms(50)  # type: ignore[attr-defined]
    write(0x11, 0x3D)  # This is the checksum's preset.
    for register, value in ((0x2A, 0x80), (0x2B, 0xA9), (0x2C, 3), (0x2D, 0xE8), (0x15, 0x40), (0x14, 0x83)):
        write(register, value)  # These set a time-out of 25 ms, and switch the field on for good.
    cash = [1500] * 4
    game = {"cash": cash, "deeds": [{"owner": None, "level": 0} for _ in range(22)]}
    show("Tap a card")
    taps, last = 0, None
    while True:
        uid = read_uid()
        if uid and uid != last:
            last = uid
            taps += 1
            if uid not in settings["bank"]:
                show("Deed %d" % taps, "For sale", "M%d" % (taps * 10), "Tap a bank card")
            else:
                cash[0] -= 10
                with open("game.json", "w") as file:
                    json.dump(game, file)
                show("Car buys", "M10", "Car M%d" % cash[0], "Tap a card")
            piezo.freq(2000)
            piezo.duty_u16(0x8000)
            time.sleep_ms(60)  # type: ignore[attr-defined]
            piezo.duty_u16(0)
        time.sleep_ms(50)  # type: ignore[attr-defined]


if __name__ == "__main__":
    main()
