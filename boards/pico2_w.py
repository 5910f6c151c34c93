"""Raspberry Pi Pico 2 W with a 4-pin I2C panel. Numbers are GP numbers."""

BOARD = "RPI_PICO2_W"
READER = {"spi": 0, "miso": 16, "cs": 17, "sck": 18, "mosi": 19, "rst": 20}
PANEL = {"i2c": 0, "sda": 4, "scl": 5}
BUTTONS = {"up": 10, "down": 11, "ok": 12, "back": 13}
PIEZO = 15
LED = "LED"
# The radio shares GP29, which shows VSYS only while GP25 is high.
BATTERY = {"adc": 29, "enable": 25}
