"""What the tests of the page share: a real `tapbank web`, a Chromium, and the replay of a saved script."""

import fcntl
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tapbank.tools.dev.page_picture import system_chromium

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


def launch_chromium(playwright):
    """The system's, or else Playwright's own. With neither, one worker installs one while the others wait."""
    with (Path(tempfile.gettempdir()) / f"tapbank-chromium-{os.getuid()}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        installers = [[sys.executable, "-m", "playwright", "install", "chromium"]]
        if os.geteuid() == 0 and shutil.which("apt-get"):
            apt = "apt-get -o DPkg::Lock::Timeout=120"
            installers.insert(0, ["sh", "-c", f"{apt} update; {apt} install -y --no-install-recommends chromium"])
        said = []
        while True:
            # Ubuntu's "chromium" may be a stub that only asks for a snap, so each is tried by starting it.
            for path in dict.fromkeys([system_chromium(), None]):
                try:
                    return playwright.chromium.launch(executable_path=path)
                except Exception as error:
                    said.append(str(error)[:300])
            assert installers, "No Chromium could be installed; name one in $CHROMIUM.\n" + "\n".join(said)
            environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
            done = subprocess.run(installers.pop(0), env=environment, capture_output=True, text=True)
            said.append(done.stderr[-500:])
