"""Writes the site into a folder that may hold a user's own files too."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from tapbank.host_sim.errors import UserError, file_errors, file_to_replace, status, write_whole
from tapbank.host_sim.site.build import SERVICE_WORKER


def _earlier_site(folder: Path) -> set[str]:
    """Returns the paths of the site that is there already, which its service worker lists."""
    worker = folder / SERVICE_WORKER
    listed = worker.is_file() and re.search(rb"^const FILES = (\{.*\});$", worker.read_bytes(), re.MULTILINE)
    return {SERVICE_WORKER, *json.loads(listed[1])} if listed else set()


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replaces an earlier site's files, and no others."""
    with file_errors(folder, "write the site there"):
        if status(folder) and not folder.is_dir():
            raise UserError(f"{folder} is a file. Name a folder to write the site in.")
        ours = _earlier_site(folder)
        present = {name: (folder / name).read_bytes() for name in files if file_to_replace(folder / name)}
        changed = [name for name, data in files.items() if present.get(name) != data]
        if theirs := next((name for name in changed if name in present and name not in ours), None):
            raise UserError(f"{folder / theirs} is not from a site, and is in the way. Nothing was written.")
        for name in changed:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(folder / name, files[name])
