"""Writes a package.json for micropython-lib's `mip`."""

import json
import re
from collections.abc import Mapping, Sequence

from tapbank import VERSION
from tapbank.host_sim import outputs

FILE = "package.json"
KIND = outputs.Kind("Tapbank's package.json", lambda data: bool(re.search(rb'\["tapbank/__init__\.mpy", "', data)))


def package(addresses: Mapping[str, str], libraries: Sequence[str] = ()) -> str:
    """`addresses` maps each path on the Pico to a relative URL, so the package installs from any server."""
    urls = ",\n".join(f"    {json.dumps(pair)}" for pair in sorted(addresses.items()))
    deps = json.dumps([[library, "latest"] for library in libraries])
    return f'{{\n  "version": "{VERSION}",\n  "deps": {deps},\n  "urls": [\n{urls}\n  ]\n}}\n'
