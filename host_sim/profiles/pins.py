"""What each board's pins can do, and what is wrong with a profile's use of them."""

from collections.abc import Iterator, Mapping
from typing import Any

from tapbank.host_sim.errors import suggestion

# The keys are MicroPython's names for the boards.
BOARDS = {"RPI_PICO": "Pico", "RPI_PICO_W": "Pico W", "RPI_PICO2": "Pico 2", "RPI_PICO2_W": "Pico 2 W"}
SETTINGS = ("BOARD", "READER", "PANEL", "BUTTONS", "PIEZO", "LED", "BATTERY")
_KEYS = {
    "READER": ("spi", "miso", "cs", "sck", "mosi", "rst"),
    "BUTTONS": ("up", "down", "ok", "back"),
    "BATTERY": ("adc", "usb", "enable"),
}
_I2C_PANEL, _SPI_PANEL = ("i2c", "sda", "scl"), ("spi", "sck", "mosi", "rst", "dc", "cs")
_PANEL_TYPES = ("ssd1306", "sh1106", "ssd1309")
_OPTIONAL = {"READER": ("rst",), "PANEL": ("type",), "BATTERY": _KEYS["BATTERY"]}
_HEADER = (*range(23), 26, 27, 28)
_INSIDE = {23: "its power supply", 24: "sensing USB", 25: "its LED", 29: "measuring VSYS"}
_SPI_PLACE = {"miso": 0, "sck": 2, "mosi": 3}  # within each four pins
_I2C_PLACE = {"sda": 0, "scl": 1}


def chip(board: str) -> str:
    return "RP2350" if "PICO2" in board else "RP2040"


def without_radio(board: str) -> str:
    """Returns the board that has the same chip and no radio. Its MicroPython runs on both."""
    return board.removesuffix("_W")


def runs(board: str, image: str) -> bool:
    """Tells whether Tapbank works on a board with the MicroPython that was made for the board `image`."""
    return image in (board, without_radio(board))


def keys_of(setting: str, part: Mapping[Any, Any]) -> tuple[str, ...]:
    if setting != "PANEL":
        return _KEYS[setting]
    return (*(_SPI_PANEL if "i2c" not in part and not set(part).isdisjoint(_SPI_PANEL) else _I2C_PANEL), "type")


def problems(values: Mapping[str, Any]) -> list[str]:
    """Lists a profile's mistakes. Its pins are judged only once its keys and types are right."""
    return list(_shape(values)) or list(_wiring(values))


def _shown(value: Any) -> str:
    return "a huge number" if isinstance(value, int) and abs(value) > 10**9 else f"{value!r:.40}"


def _names(where: str, given: Mapping[Any, Any], valid: tuple[str, ...], optional: tuple[str, ...]) -> Iterator[str]:
    meant = set()
    for key in given:
        if key not in valid:
            spelled = str(key).upper() if valid[0].isupper() else str(key).lower()
            meant.add(guess := suggestion(spelled, [name for name in valid if name not in given]))
            hint = f"Did you mean {guess!r}?" if guess else f"It has only {', '.join(valid)}."
            yield f"{where} has an unknown key {_shown(key)}. {hint}"
    if missing := [key for key in valid if key not in (*given, *meant, *optional)]:
        yield f"{where} is missing {', '.join(missing)}."


def _shape(values: Mapping[str, Any]) -> Iterator[str]:
    yield from _names("The profile", values, SETTINGS, ())
    for setting, value in values.items():
        if setting == "BOARD":
            if not isinstance(value, str) or value not in BOARDS:
                yield f"BOARD is {_shown(value)}, but must be one of {', '.join(BOARDS)}."
        elif setting in ("PIEZO", "LED"):
            if type(value) is not int and (setting, value) != ("LED", "LED"):
                yield f"{setting} is {_shown(value)}, but must be a GP number, such as 15."
        elif setting in SETTINGS and not isinstance(value, dict):
            yield f"{setting} is {_shown(value)}, but must be in braces, with {', '.join(keys_of(setting, {}))}."
        elif setting in SETTINGS:
            yield from _names(setting, value, keys_of(setting, value), _OPTIONAL.get(setting, ()))
            for key, number in value.items():
                if (setting, key) == ("PANEL", "type"):
                    if number not in _PANEL_TYPES:
                        yield f"PANEL type is {_shown(number)}, but must be one of {', '.join(_PANEL_TYPES)}."
                elif type(number) is not int:
                    yield f"{setting} {key} is {_shown(number)}, but must be a whole number with no quotes, such as 1."


def _able(role: str, part: Mapping[str, int]) -> tuple[str, list[int]] | None:
    """Returns the function that a role needs and the pins that have it, or None if any pin will do."""
    if role in _SPI_PLACE and (bus := part["spi"]) in (0, 1):
        return f"SPI{bus} {role.upper()}", [gp for gp in _HEADER if (gp >> 3 & 1, gp & 3) == (bus, _SPI_PLACE[role])]
    if role in _I2C_PLACE and (bus := part["i2c"]) in (0, 1):
        return f"I2C{bus} {role.upper()}", [gp for gp in _HEADER if (gp >> 1 & 1, gp & 1) == (bus, _I2C_PLACE[role])]
    return ("an ADC input", [26, 27, 28, 29]) if role == "adc" else None


def _wiring(values: Mapping[str, Any]) -> Iterator[str]:
    board, wireless = BOARDS[values["BOARD"]], values["BOARD"].endswith("_W")
    built_in = {"BATTERY adc": 29} | ({"BATTERY enable": 25} if wireless else {"BATTERY usb": 24, "LED": 25})
    users: dict[int, list[str]] = {}
    for setting in SETTINGS[1:]:
        part = values[setting] if isinstance(values[setting], dict) else {"": values[setting]}
        for role, gp in part.items():
            name = f"{setting} {role}".strip()
            if role in ("spi", "i2c"):
                if gp not in (0, 1):
                    yield f"{name} is {_shown(gp)}, but a {board} has only buses 0 and 1."
            elif gp == "LED" or role == "type":
                continue
            elif gp not in _HEADER and gp not in _INSIDE:
                shown = f"GP{gp}" if 0 <= gp < 1000 else _shown(gp)
                yield f"{name}: {shown} does not exist. Use GP numbers (0 to 22, 26 to 28), not the pins' positions."
            elif gp in _INSIDE and built_in.get(name) != gp:
                cure = ' Write LED = "LED".' if name == "LED" else ""
                yield f"{name}: a {board} reserves GP{gp} for {'its radio' if wireless else _INSIDE[gp]}.{cure}"
            else:
                users.setdefault(gp, []).append(name)
                if (able := _able(role, part)) and gp not in able[1]:
                    yield f"{name}: GP{gp} cannot be {able[0]}. Use {', '.join(f'GP{pin}' for pin in able[1])}."
    one_bus = values["PANEL"].get("spi") == values["READER"]["spi"]
    shared = [[f"READER {role}", f"PANEL {role}"] for role in ("sck", "mosi")] * one_bus
    for gp, names in users.items():
        if len(names) > 1 and names not in shared:
            yield f"{' and '.join(names)} clash: they share GP{gp}."
    if one_bus and any(values["PANEL"][role] != values["READER"][role] for role in ("sck", "mosi")):
        yield "READER and PANEL clash: they share an SPI bus, so they must share its sck and mosi too."
    if wireless and values["BATTERY"].get("adc") == 29 and values["BATTERY"].get("enable") != 25:
        yield f'BATTERY: a {board} shows VSYS on GP29 only with "enable": 25.'
