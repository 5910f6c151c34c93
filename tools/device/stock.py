"""Finds the stock MicroPython image for a board, in the user's file or as the pinned official download."""

import os
import sys
from pathlib import Path

from tapbank.host_sim import downloads
from tapbank.host_sim.errors import UserError, read_limited
from tapbank.host_sim.profiles import pins
from tapbank.tools.device import uf2
from tapbank.tools.device.pico import OLDEST

_FOLDER = "https://micropython.org/resources/firmware"
# Our UF2s are made from the first two. The workflows also emulate the third, since `flash` serves such a unit.
_RELEASES = {"RPI_PICO": "20250415-v1.25.0", "RPI_PICO2": "20250415-v1.25.0", "RPI_PICO_W": "20251209-v1.27.0"}
SHA256 = {
    "RPI_PICO": "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
    "RPI_PICO2": "c557a32170bda75404f65a7376d9dce42b74c3c1c847b008065dceb532cd4699",
    "RPI_PICO_W": "4df75d3f740536322ac4c03c107550c0557dda40008834195ba47e8a89a2d2f7",
}


def from_file(path: Path, board: str) -> uf2.Image:
    return _checked(read_limited(path, uf2.LARGEST, "MicroPython image"), str(path), board)


def file_name(board: str) -> str:
    return f"{board}-{_RELEASES[board]}.uf2"


def official(board: str, option: str = "--micropython") -> uf2.Image:
    """Returns the image with no radio for the board's chip, since the radio's code would take 40 KB of the heap."""
    board = pins.without_radio(board)
    try:
        return uf2.parse(download(board), board)
    except UserError as error:
        cure = f"Try again, or get {file_name(board)} another way and name it with {option}."
        raise UserError(f"{error}\n{cure}") from error


def download(board: str) -> bytes:
    name = file_name(board)
    url = f"{os.environ.get('TAPBANK_UF2_URL', _FOLDER).rstrip('/')}/{name}"

    def fetch() -> bytes:
        print(f"Downloading {url}", file=sys.stderr)
        return downloads.get(url, uf2.LARGEST)

    def check(data: bytes) -> None:
        _checked(data, url, board)
        if downloads.sha256(data) != SHA256[board]:
            raise UserError(f"{url}: the download does not match its checksum.")

    return downloads.cached(name, fetch, check)


def _checked(data: bytes, name: str, board: str) -> uf2.Image:
    image = uf2.parse(data, name)
    if not pins.runs(board, image.board) or image.chip != pins.chip(board):
        theirs = pins.BOARDS.get(image.board) or repr(image.board)
        raise UserError(
            f"{name}: this image is for another board, a {theirs} ({image.chip}), and the profile is for a "
            f"{pins.BOARDS[board]}. Use the {pins.without_radio(board)} image, or name your board with --board."
        )
    if image.version and image.version < OLDEST:
        has, needs = (".".join(map(str, version)) for version in (image.version, OLDEST))
        raise UserError(f"{name}: MicroPython {has} is too old. Tapbank needs {needs} or later.")
    return image
