"""Boards for mpremote to talk to. In a test module, `unix_board = boards.unix_board` gives the fixture."""

import os
import select
import socket
import subprocess
import sys
import threading
import tty
from pathlib import Path

import pytest

from tapbank.host_sim import profiles
from tapbank.host_sim.bench.cpus import micropython
from tapbank.host_sim.profiles import libraries
from tapbank.tools import cli
from tapbank.tools.device import build


class UnixBoard:
    """The unix MicroPython behind a pty at `port`. The folder `root` is its whole file system.

    With `cut_after` set, the cable is pulled once that many more bytes have gone to the board.
    """

    def __init__(self, root, setup=""):
        root.mkdir(exist_ok=True)
        self.root, self.setup = root, setup
        self._start()

    def _start(self):
        self.cut_after = None
        self.received = 0
        # Two ptys and a relay, since MicroPython and pyserial each set up their own terminal.
        self._host, self._port = os.openpty()
        self._board, console = os.openpty()
        tty.setraw(self._port)
        tty.setraw(console)
        self.port = os.ttyname(self._port)
        jail = f"import os, sys, vfs\nvfs.umount('/')\nvfs.mount(vfs.VfsPosix({str(self.root)!r}), '/')\n"
        jail += "sys.path[:] = ['', '.frozen', '/lib']\n"
        command = [micropython.executable(), "-i", "-c", jail + self.setup]
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), console)
        self._process = subprocess.Popen(command, cwd=self.root, env={"HOME": "/nowhere"}, **streams)
        os.close(console)
        greeting = b""
        while not greeting.endswith(b">>> "):
            greeting += os.read(self._board, 4096)
        assert b"Traceback" not in greeting, greeting
        self._relay = threading.Thread(target=self._carry, daemon=True)
        self._relay.start()

    def _carry(self):
        try:
            while True:
                for end in select.select([self._host, self._board], [], [])[0]:
                    data = os.read(end, 4096)
                    if not data:
                        return
                    if end == self._host:
                        self.received += len(data)
                        if self.cut_after is not None:
                            self.cut_after -= len(data)
                            if self.cut_after < 0:
                                return
                    os.write(self._board if end == self._host else self._host, data)
        except OSError:
            pass
        finally:
            self._process.kill()
            os.close(self._host)

    def close(self):
        self._process.kill()
        self._process.wait()
        self._relay.join()
        os.close(self._board)
        os.close(self._port)

    def plug_in_again(self):
        """It may get another port."""
        self.close()
        self._start()

    def files(self):
        return files_under(self.root)

    def put(self, files):
        for name, data in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(data)


@pytest.fixture
def unix_board(tmp_path):
    board = UnixBoard(tmp_path / "board")
    yield board
    board.close()


@pytest.fixture
def command(capsys):
    """Runs `tapbank` in this process, which builds the firmware only once. Returns what it printed."""

    def run(*arguments):
        capsys.readouterr()
        assert not cli.app([*map(str, arguments)], standalone_mode=False)
        return "".join(capsys.readouterr())

    return run


def firmware_for(board="pico"):
    return build.files(libraries.modules_for(profiles.load(board)))


def files_under(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def patience(pico):
    """Seconds to wait for the host before the next step. An idle emulator would leave a host's clock far behind."""
    return 0.004 * pico.asleep


def over_a_socket(pico, name, *flags, code=0):
    """The emulator runs on while the command talks to its USB port. Returns what the command printed."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = f"socket://127.0.0.1:{server.getsockname()[1]}"
        command = [Path(sys.executable).with_name("tapbank"), name, *flags, "--port", port]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
            server.settimeout(60)
            link, _ = server.accept()
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            sent = len(pico.serial)
            with link:
                while process.poll() is None:
                    if select.select([link], [], [], patience(pico))[0]:
                        if not (received := link.recv(4096)):
                            break
                        pico.send(received)
                    pico.wait(1)
                    link.sendall(pico.serial[sent:])
                    sent = len(pico.serial)
            output = process.communicate()[0]
    assert process.returncode == code, output
    return output
