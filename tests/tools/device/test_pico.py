"""The link to a board: folders there and back, and the cause when there is no link."""

import errno
import os
import random
from types import SimpleNamespace

import pytest
import serial

import boards
from tapbank.host_sim.errors import UserError
from tapbank.tools.device import pico, ports

unix_board = boards.unix_board

OLD = {"cards.a": b"old cards", "log/1": b"\x04\x03\r\n"}
NEW = {"cards.a": random.Random(1).randbytes(7000), "log/it's æ": bytes(range(256)), "empty": b""}


def under(folder, contents):
    return {f"{folder}/{name}": data for name, data in contents.items()}


def refusal(port):
    with pytest.raises(UserError) as raised, pico.connect(port):
        pass
    return str(raised.value)


def test_a_folder_goes_there_and_back(unix_board):
    unix_board.put(under("data", OLD) | {"mine.py": b"pass", "data.new/left": b"over"})
    with pico.connect(unix_board.port) as board:
        assert board.read_folder("data") == OLD
        board.replace_folder("data", NEW)
    with pico.connect(unix_board.port) as board:
        assert board.read_folder("data") == NEW
    assert unix_board.files() == under("data", NEW) | {"mine.py": b"pass"}


def test_a_missing_folder_is_empty_unless_it_was_set_aside(unix_board):
    with pico.connect(unix_board.port) as board:
        assert board.read_folder("data") == {}
        unix_board.put(under("data.old", OLD))
        assert board.read_folder("data") == OLD
        with pytest.raises(UserError, match="not a path within"):
            board.replace_folder("data", {"../main.py": b""})


@pytest.mark.parametrize("start", ["data", "data.old"])
def test_a_pulled_cable_leaves_the_old_folder_or_the_new(unix_board, start):
    small = {"cards.a": b"new", "log/2": b"newer"}
    outcomes = []
    for cut in range(0, 5000, 70):
        with pico.connect(unix_board.port) as board:
            for folder in ("data", "data.old"):
                board.remove(folder)
        unix_board.put(under(start, OLD))
        try:
            with pico.connect(unix_board.port) as board:
                unix_board.cut_after = cut
                board.replace_folder("data", small)
                unix_board.cut_after = None
            break
        except UserError as error:
            assert "was lost" in str(error)
        unix_board.plug_in_again()
        with pico.connect(unix_board.port) as board:
            outcomes.append(board.read_folder("data"))
    assert outcomes[0] == OLD and outcomes[-1] == small
    assert all(outcome in (OLD, small) for outcome in outcomes)


SMALL_FLASH = """
class Ram:
    data = bytearray(4096 * 12)
    def readblocks(self, n, b, at=0): b[:] = self.data[n * 4096 + at : n * 4096 + at + len(b)]
    def writeblocks(self, n, b, at=0): self.data[n * 4096 + at : n * 4096 + at + len(b)] = b
    def ioctl(self, op, _): return {4: 12, 5: 4096}.get(op, 0)
vfs.VfsLfs2.mkfs(Ram(), progsize=256)
vfs.umount('/')
vfs.mount(vfs.VfsLfs2(Ram(), progsize=256), '/')
"""


def test_a_full_littlefs_keeps_the_old_folder(tmp_path):
    unix = boards.UnixBoard(tmp_path, SMALL_FLASH)
    with pico.connect(unix.port) as board:
        board.replace_folder("data", OLD)
        with pytest.raises(UserError, match="flash is full"):
            board.replace_folder("data", {"big": bytes(60_000)})
        assert board.read_folder("data") == OLD
        assert board.ask("print(os.listdir())") == [["data"]]
    unix.close()


def usb(device, vid=ports.RASPBERRY_PI, pid=ports.MICROPYTHON):
    return SimpleNamespace(device=device, vid=vid, pid=pid, serial_number="e66", description="a gadget")


@pytest.fixture
def plugged(monkeypatch, tmp_path):
    devices = []
    monkeypatch.setattr(ports.list_ports, "comports", lambda: devices)
    monkeypatch.setattr(ports, "_USB_DEVICES", tmp_path)
    monkeypatch.setattr(ports, "_DRIVES", ())
    return devices


def test_the_pico_is_found_among_other_devices(plugged, unix_board):
    plugged += [usb("gadget", vid=0x2341), usb(unix_board.port), usb("built-in", vid=None)]
    with pico.connect(None) as board:
        assert board.port == unix_board.port


def test_no_board_two_boards_and_bootsel_are_named(plugged, tmp_path):
    assert "No Pico found" in refusal(None) and "cable" in refusal(None)
    (tmp_path / "1-1").mkdir()
    (tmp_path / "1-1/idVendor").write_text("2e8a\n")
    (tmp_path / "1-1/idProduct").write_text("0003\n")
    assert "BOOTSEL mode" in refusal(None)
    plugged += [usb("one"), usb("two")]
    assert "2 boards" in refusal(None) and "--port two" in refusal(None)


def test_a_port_that_does_not_open_is_explained(unix_board, tmp_path, monkeypatch):
    with serial.Serial(unix_board.port, exclusive=True):
        assert "is busy" in refusal(unix_board.port)
    assert "no such port" in refusal(str(tmp_path / "missing"))
    (tmp_path / "file").write_text("mine")
    for wrong in (tmp_path / "file", tmp_path, "nonsense://x"):
        assert "not a serial port" in refusal(str(wrong))
    assert (tmp_path / "file").read_text() == "mine"

    def forbidden(*_):
        raise OSError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", forbidden)  # root may open anything
        assert "no permission" in refusal(unix_board.port)


def test_a_silent_port_is_given_up(monkeypatch):
    monkeypatch.setattr(pico, "_GREETING_S", 0.1)
    master, slave = os.openpty()
    assert "No MicroPython answers" in refusal(os.ttyname(slave))
    os.close(master)
    os.close(slave)


def test_an_old_micropython_is_named(unix_board, monkeypatch):
    monkeypatch.setattr(pico, "OLDEST", (99, 0))
    assert "too old. Tapbank needs MicroPython 99.0 or later" in refusal(unix_board.port)
