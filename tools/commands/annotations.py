"""Under GitHub Actions, a failure is also shown on its line of the script."""

import os
from pathlib import Path


def _escaped(text: str, special: str) -> str:
    return "".join(f"%{ord(character):02X}" if character in special else character for character in text)


def _in_repository(script: Path) -> Path:
    """Returns the path from the checkout's top, which GitHub wants wherever the command was run."""
    path, top = (Path(os.path.realpath(each)) for each in (script, os.environ.get("GITHUB_WORKSPACE", ".")))
    return path.relative_to(top) if path.is_relative_to(top) else script


def error(message: str, script: Path | None = None, line: int | None = None) -> None:
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    facts = {"file": script and _in_repository(script).as_posix(), "line": script and line, "title": "tapbank"}
    place = ",".join(key + "=" + _escaped(str(value), "%\r\n:,") for key, value in facts.items() if value)
    print(f"::error {place}::" + _escaped(message, "%\r\n"), flush=True)
