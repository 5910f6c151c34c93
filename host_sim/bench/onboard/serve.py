"""The program that unix MicroPython runs: `serve.py HOST_SIM_FOLDER FIRMWARE_FOLDER ADDED_MODULES_FOLDER`."""

import builtins
import json
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _stand_in(name: str, file: str) -> "Any":
    """By its path in a package, since a built-in module of the same name would win."""
    module = getattr(__import__("onboard." + file), file)
    sys.modules[name] = module
    return module


def main() -> None:
    folders = {"/host_sim": sys.argv[1], "/firmware": sys.argv[2], "/added": sys.argv[3]}
    hosted = {place: vfs.VfsPosix(folder) for place, folder in folders.items()}  # type: ignore[attr-defined]
    for place, system in hosted.items():
        vfs.mount(system, place)
    sys.path[:] = ["/firmware", "/added", "/host_sim"]
    vfs.umount("/")
    pipe = _stand_in("bench", "pipe")
    vfs.mount(vfs.VfsLfs2(pipe.BlockDevice(), progsize=256), "/")
    for name in ("machine", "time", "random"):
        _stand_in(name, name)
    builtins.print = lambda *words: pipe.log(" ".join([str(word) for word in words]).encode())  # type: ignore[assignment]
    probe = _stand_in("probe", "probe")
    sys.path.pop()

    result = None
    while True:
        function, values = json.loads(pipe.next_request(json.dumps(result).encode()))
        if function != "steps":
            result = getattr(probe, function)(*values)
            continue
        result = probe.step()
        while result and pipe.go_on():
            result = probe.step()


main()
