"""The sources' package.json, for micropython-lib's `mip`. `python -m tapbank.tools.dev.mip_package` writes it."""

from pathlib import Path

from tapbank.host_sim import paths
from tapbank.host_sim.errors import write_whole
from tapbank.host_sim.profiles import libraries
from tapbank.tools.device import mip

FILE = paths.BOARDS.parent / mip.FILE


def text() -> str:
    return mip.package({name: f"firmware/{name}" for name in paths.firmware_files()}, [libraries.SSD1306])


def write(file: Path = FILE) -> None:
    write_whole(file, text().encode())


if __name__ == "__main__":
    write()
