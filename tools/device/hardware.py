"""Finds out which Pico is at the end of the cable, and whether its MicroPython leaves Tapbank enough heap."""

from dataclasses import dataclass

from tapbank.host_sim import profiles
from tapbank.host_sim.profiles import Profile, pins
from tapbank.tools.device import pico

# Whole games are tested with this many bytes free at the start: what MicroPython 1.27 leaves a Pico W, less 10 KB.
TESTED_HEAP = 201_000 - 10 * 1024
_IMAGES = {  # by the name that each gives for its board
    "Raspberry Pi Pico with RP2040": "RPI_PICO",
    "Raspberry Pi Pico W with RP2040": "RPI_PICO_W",
    "Raspberry Pi Pico2 with RP2350": "RPI_PICO2",
    "Raspberry Pi Pico 2 W with RP2350": "RPI_PICO2_W",
}
# A board with a radio shows VSYS on GP29 only while GP25 is high. Any other shows it always, and blinks its LED.
_READ_VSYS_TWICE = """\
import machine, time
for _level in 0, 1:
 machine.Pin(25, machine.Pin.OUT, value=_level)
 _adc = machine.ADC(machine.Pin(29))
 time.sleep_ms(10)
 print(_adc.read_u16() * 9900 >> 16)
machine.Pin(25, machine.Pin.IN)
"""
_NO_VSYS_MV, _LEAST_VSYS_MV = 900, 1800


@dataclass(frozen=True)
class Model:
    """Both names are as in a profile's BOARD. They differ on a board with a radio that runs the plain image."""

    board: str
    image: str


def identify(board: pico.Board) -> Model | None:
    """Returns None for a board that is none of the four Picos."""
    image = _IMAGES.get(board.machine.removesuffix("-RISCV"))
    if image is None:
        return None
    return Model(f"{image}_W" if image == pins.without_radio(image) and _has_radio(board) else image, image)


def _has_radio(board: pico.Board) -> bool:
    try:
        while_low, while_high = board.ask(_READ_VSYS_TWICE)
    except pico.BoardError:
        return False
    return bool(while_low < _NO_VSYS_MV and while_high > _LEAST_VSYS_MV)


def describe(board: pico.Board, model: Model | None) -> str:
    if model and model.board != model.image:
        return f"a {pins.BOARDS[model.board]}, whose MicroPython has no radio and calls it {board.machine}"
    return str(board.machine or board.platform)


def heap_advice(board: pico.Board, profile: Profile) -> list[str]:
    """Returns the lines that recommend our UF2, or none if the board has as much heap as was tested."""
    if board.free_heap >= TESTED_HEAP:
        return []
    wiring = profiles.built_in_name(profile) or "YOUR_PROFILE.py"
    return [
        f"The heap has {board.free_heap // 1024} KB free, and Tapbank was tested with {TESTED_HEAP // 1024} KB.",
        "A game may run out of memory. Tapbank's own UF2 has more. To make one with your cards and games, run:",
        "  tapbank backup unit.json",
        f"  tapbank uf2 --board {wiring} --backup unit.json",
    ]
