"""Raspberry Pi Pico with a 7-pin 1.3 inch SH1106 panel. Numbers are GP numbers."""

BOARD = "RPI_PICO"
READER = {"spi": 0, "miso": 16, "cs": 17, "sck": 18, "mosi": 19, "rst": 20}
PANEL = {"spi": 1, "sck": 26, "mosi": 27, "rst": 22, "dc": 21, "cs": 9, "type": "sh1106"}
BUTTONS = {"up": 10, "down": 11, "ok": 12, "back": 13}
PIEZO = 15
LED = 25
BATTERY = {"adc": 29, "usb": 24}
