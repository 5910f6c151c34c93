"""`tapbank web`"""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from tapbank.host_sim.errors import UserError
from tapbank.tools.commands import options

_UNIT_HELP = "Watch the game on a real unit. PORT is found if left out, and may be socket://HOST:N."


class _Command(TyperCommand):
    """Lets an option's value be left out, which Typer has no way to declare."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        pairs = zip(args, [*args[1:], "-"], strict=False)
        filled = ["--unit=" if word == "--unit" and after.startswith("-") else word for word, after in pairs]
        return super().parse_args(ctx, filled)


def web(
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="The port; 0 takes any free one.")] = 8522,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="0.0.0.0 lets in other devices, by a link with a token.")
    ] = "127.0.0.1",
    flash: options.Flash = None,
    blank: options.Blank = False,
    boxed: options.Boxed = False,
    board: options.Board = "pico",
    edition: options.Edition = None,
    no_open: Annotated[bool, typer.Option("--no-open", help="Print the link, but open no browser.")] = False,
    unit: Annotated[str | None, typer.Option(metavar="[PORT]", help=_UNIT_HELP, show_default=False)] = None,
) -> None:
    """Play on a simulated unit in your browser, with all the cards on the table, or watch a real one."""
    import asyncio
    import contextlib
    import signal
    import threading
    import webbrowser

    from tapbank.host_sim import profiles
    from tapbank.host_sim.web import server
    from tapbank.host_sim.web.hands import Kit
    from tapbank.host_sim.web.table import Table
    from tapbank.tools.commands import units
    from tapbank.tools.watch.watcher import Watcher

    simulated = {"--flash": flash, "--blank": blank, "--boxed": boxed, "--board": board != "pico", "--edition": edition}
    if unit is not None and (given := [name for name, value in simulated.items() if value]):
        raise UserError(f"{given[0]} is for a simulated unit, so it cannot go with --unit.")
    cards, profile = options.known_cards(blank, boxed), profiles.load(board)
    modules = options.added_modules(profile, edition)
    flags: list[str] = []
    if board != "pico":
        flags += ["--board", str(Path(board).resolve()) if Path(board).is_file() else board]
    if edition:
        flags += ["--edition", str(edition.resolve())]
    kit = Kit(profile, modules, tuple(flags))

    def ready(links: list[str]) -> None:
        kept = f"The game is kept in {flash}." if flash else "The game ends with this command; --flash FILE keeps it."
        if unit is not None:
            kept = f"It watches the unit on {watcher.port}."
        elsewhere = [f"From another device: {link}" for link in links[1:]]
        print(f"The table is at {links[0]}", *elsewhere, f"{kept} Ctrl-C stops.", sep="\n", flush=True)
        if not no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[links[0]], daemon=True).start()

    host = host.strip("[]") or "127.0.0.1"
    if unit is not None:
        with server.listen(host, port) as listener, contextlib.suppress(KeyboardInterrupt):
            watcher = Watcher(unit, lambda message: print(message, flush=True))
            signal.signal(signal.SIGTERM, lambda *_: watcher.close())
            asyncio.run(server.serve(watcher, listener, host, ready))
        return
    with units.flash_file(flash) as kept, server.listen(host, port) as listener:
        table = Table(kit, kept.starting_image(cards), flash)
        signal.signal(signal.SIGTERM, lambda *_: table.close())
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(server.serve(table, listener, host, ready))


def register(app: typer.Typer) -> None:
    app.command(cls=_Command, rich_help_panel="Simulate")(web)
