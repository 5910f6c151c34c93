"""The `tapbank` command. Each command's module adds it with `register(app)`."""

import contextlib
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from tapbank import VERSION
from tapbank.host_sim.errors import UserError
from tapbank.tools import console
from tapbank.tools.commands import build, data, demo, doctor, edition, flash, labels, odds, run, sim, site, uf2, web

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


for _module in (build, data, demo, doctor, edition, flash, labels, odds, run, sim, site, uf2, web):
    _module.register(app)


@contextlib.contextmanager
def plain_errors() -> Iterator[None]:
    """A mistake that the user can mend is a message and exit 2."""
    console.accept_any_text()
    try:
        yield
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    except OSError as error:  # such as a cache that cannot be made, or a full disk behind the output
        print(f"{error.filename or 'tapbank'}: {error.strerror or error}", file=sys.stderr)
        sys.exit(2)


def main() -> None:
    with plain_errors():
        app(prog_name="tapbank")
