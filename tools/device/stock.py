"""The stock MicroPython image for a board: the user's file, or the pinned official one."""

import os
import sys
from pathlib import Path

from tapbank.host_sim import downloads
from tapbank.host_sim.errors import UserError, read_limited
from tapbank.host_sim.profiles import pins
from tapbank.tools.device import uf2
from tapbank.tools.device.pico import OLDEST

_FOLDER = "https://micropython.org/resources/firmware"
_RELEASE = "20250415-v1.25.0"
# The other boards' images are checked only by what they say about themselves.
SHA256 = {"RPI_PICO": "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864"}


def from_file(path: Path, board: str) -> uf2.Image:
    return _checked(read_limited(path, uf2.LARGEST, "MicroPython image"), str(path), board)


def file_name(board: str) -> str:
    return f"{board}-{_RELEASE}.uf2"


def official(board: str, option: str = "--micropython") -> uf2.Image:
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
        if board in SHA256 and downloads.sha256(data) != SHA256[board]:
            raise UserError(f"{url}: the download does not match its checksum.")

    return downloads.cached(name, fetch, check)


def _checked(data: bytes, name: str, board: str) -> uf2.Image:
    image = uf2.parse(data, name)
    if image.board != board or image.chip != ("RP2350" if "PICO2" in board else "RP2040"):
        theirs = pins.BOARDS.get(image.board) or repr(image.board)
        raise UserError(
            f"{name}: this image is for another board, a {theirs} ({image.chip}), and the profile is for a "
            f"{pins.BOARDS[board]}. Use the {board} image, or name your board with --board."
        )
    if image.version and image.version < OLDEST:
        has, needs = (".".join(map(str, version)) for version in (image.version, OLDEST))
        raise UserError(f"{name}: MicroPython {has} is too old. Tapbank needs {needs} or later.")
    return image
