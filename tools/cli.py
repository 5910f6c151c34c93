"""The `tapbank` command. Each module of `commands/` adds its own with `register(app)`."""

import importlib
import pkgutil
import sys
from typing import Annotated

import typer

from tapbank import VERSION
from tapbank.host_sim.errors import UserError
from tapbank.tools import commands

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


for _module in pkgutil.iter_modules(commands.__path__):
    importlib.import_module(f"{commands.__name__}.{_module.name}").register(app)


def main() -> None:
    try:
        app(prog_name="tapbank")
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
