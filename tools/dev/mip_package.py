"""package.json, for micropython-lib's `mip`. `python -m tapbank.tools.dev.mip_package` writes it."""

import json
from pathlib import Path

from tapbank import VERSION
from tapbank.host_sim import paths
from tapbank.host_sim.errors import write_whole
from tapbank.host_sim.profiles import libraries

FILE = paths.BOARDS.parent / "package.json"


def text() -> str:
    """Its addresses are relative, so it installs from wherever the checkout is served."""
    urls = ",\n".join(f"    {json.dumps([name, f'firmware/{name}'])}" for name in sorted(paths.firmware_files()))
    deps = json.dumps([[libraries.SSD1306, "latest"]])
    return f'{{\n  "version": "{VERSION}",\n  "deps": {deps},\n  "urls": [\n{urls}\n  ]\n}}\n'


def write(file: Path = FILE) -> None:
    write_whole(file, text().encode())


if __name__ == "__main__":
    write()
