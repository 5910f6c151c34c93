"""The program that unix MicroPython runs: `serve.py BENCH_FOLDER FIRMWARE_FOLDER ADDED_MODULES_FOLDER MAIN`.

MAIN is the path of a main.py to run; if it is empty, the probe takes the firmware's steps itself.
"""

import builtins
import io
import json
import sys

import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _stand_in(name: str, file: str) -> "Any":
    """Installs a stand-in module under `name`. It is imported from a package, or the built-in module would win."""
    module = getattr(__import__("onboard." + file), file)
    sys.modules[name] = module
    return module


def _answer_until_steps(pipe: "Any", result: object) -> None:
    """Hands over a result, and answers the host's questions until the host wants the firmware to go on."""
    while True:
        function, values = json.loads(pipe.next_request(json.dumps(result).encode()))
        if function == "steps":
            return
        result = getattr(sys.modules.get("probe") or _stand_in("probe", "probe"), function)(*values)


def _run_main(pipe: "Any", path: str) -> None:
    """Runs main.py. That never returns while all is well, so the host is served each time that the watchdog is fed."""

    def between_steps() -> None:
        if not pipe.go_on():
            _answer_until_steps(pipe, True)

    machine: "Any" = sys.modules["machine"]
    machine.WDT.after_feed = between_steps
    _answer_until_steps(pipe, None)
    try:
        with open(path) as file:
            source = file.read()
        exec(source, {"__name__": "__main__"})
    except Exception as error:  # A Pico would print the error, and stay at the REPL.
        trace = io.StringIO()
        sys.print_exception(error, trace)  # type: ignore[attr-defined]
        print(trace.getvalue())
    while True:
        _answer_until_steps(pipe, False)


def main() -> None:
    folders = {"/bench": sys.argv[1], "/firmware": sys.argv[2], "/added": sys.argv[3]}
    hosted = {place: vfs.VfsPosix(folder) for place, folder in folders.items()}  # type: ignore[attr-defined]
    for place, system in hosted.items():
        vfs.mount(system, place)
    sys.path[:] = ["/firmware", "/added", "/bench"]
    vfs.umount("/")
    pipe = _stand_in("bench", "pipe")
    vfs.mount(vfs.VfsLfs2(pipe.BlockDevice(), progsize=256), "/")
    for name in ("machine", "time", "random", "select"):
        # A built-in module also answers to its name with a "u" in front.
        sys.modules["u" + name] = _stand_in(name, name)
    builtins.print = lambda *words: pipe.log(" ".join([str(word) for word in words]).encode())  # type: ignore[assignment]
    if sys.argv[4]:
        _run_main(pipe, sys.argv[4])
    probe = _stand_in("probe", "probe")
    _answer_until_steps(pipe, None)
    while True:
        running = probe.step()
        while running and pipe.go_on():
            running = probe.step()
        _answer_until_steps(pipe, running)


main()
