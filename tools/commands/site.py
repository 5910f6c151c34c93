"""`tapbank site`"""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from tapbank.tools.commands import options


def site(
    directory: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to write. Your other files there stay.")],
    edition: options.Edition = None,
) -> None:
    """Write a static site, on which a phone is the unit. It needs npm once."""
    from tapbank.host_sim import profiles
    from tapbank.host_sim.site import build, folder
    from tapbank.host_sim.web.hands import Kit

    profile = profiles.load()
    flags = ("--edition", edition.name) if edition else ()
    files = build.files(Kit(profile, options.added_modules(profile, edition), flags))
    folder.write(directory, files)
    print(f"Wrote {len(files)} files ({sum(map(len, files.values())) / 1e6:.1f} MB) in {directory}.")
    print("Put them on any web host with HTTPS. To try them here, run this and open http://127.0.0.1:8000/")
    print(f"  python3 -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(directory))}")


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Simulate")(site)
