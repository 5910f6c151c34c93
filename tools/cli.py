"""The `tapbank` command. Each command's module adds it with `register(app)`."""

import sys
from typing import Annotated

import typer

from tapbank import VERSION
from tapbank.host_sim.errors import UserError
from tapbank.tools.commands import build, data, demo, doctor, edition, flash, labels, run, sim, uf2, web

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"tapbank {VERSION}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """A banking unit for Monopoly Ultimate Banking: try it, build it, flash it."""


for _module in (build, data, demo, doctor, edition, flash, labels, run, sim, uf2, web):
    _module.register(app)


def main() -> None:
    try:
        app(prog_name="tapbank")
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
