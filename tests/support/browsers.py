"""What the tests of the page share: a real `tapbank web`, and the replay of a saved script."""

import os
import re
import subprocess
import sys
from pathlib import Path

BIN = Path(sys.executable).parent


class Served:
    """`tapbank web` on a free port, unless the arguments name one."""

    def __init__(self, *arguments, command=BIN / "tapbank", **options):
        self.process = subprocess.Popen(
            [command, "web", "--no-open", "--port", "0", *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **options,
        )
        first = self.process.stdout.readline()
        assert first, self.process.communicate()[1]
        self.link, self.url, port = re.search(r"((http://\S+:(\d+))/\S*)", first).groups()
        self.port = int(port)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        errors = self.process.communicate(timeout=30)[1]
        assert "Traceback" not in errors, errors


def replay(script, folder):
    """Runs the command that a saved script's heading gives."""
    command = re.search(r"^# Replay: (.*)$", script, re.MULTILINE)[1]
    (folder / command.split()[-1]).write_text(script, encoding="utf-8")
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(command, shell=True, cwd=folder, env=os.environ | {"PATH": path}, capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()
