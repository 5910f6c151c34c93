"""`make emulate-official` gets its images here. The file's name says for which board: `RPI_PICO_W.uf2`."""

from pathlib import Path

import typer

from tapbank.host_sim import outputs
from tapbank.tools import cli
from tapbank.tools.device import stock


def fetch(file: Path) -> None:
    data = stock.download(file.stem)
    file.parent.mkdir(parents=True, exist_ok=True)
    outputs.write(file, data, outputs.UF2)


if __name__ == "__main__":
    with cli.plain_errors():
        typer.run(fetch)
