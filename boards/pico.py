"""Raspberry Pi Pico with a 4-pin I2C panel. Numbers are GP numbers."""

BOARD = "RPI_PICO"
READER = {"spi": 0, "miso": 16, "cs": 17, "sck": 18, "mosi": 19, "rst": 20}
PANEL = {"i2c": 0, "sda": 4, "scl": 5}
BUTTONS = {"up": 10, "down": 11, "ok": 12, "back": 13}
PIEZO = 15
LED = 25
BATTERY = {"adc": 29, "usb": 24}
