"""What tests share: a unit that takes script lines, the command, and the check that a screen is legible."""

import contextlib
import itertools
import json
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from tapbank.host_sim import SimulatedUnit
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.script import parser
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.storage import backups, images
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.store import frames
from tapbank.tools.commands.units import FlashFile

ROOT = Path(__file__).parents[2]
PARTS = ROOT / "tests" / "profiles"
START = "tap car; tap boat; tap jet; press ok"


def lines(script):
    return parser.parse_text(script, "script")


def commands_of(script):
    return [line.text for line in lines(script)]


def as_file(script):
    return "\n".join(commands_of(script))


class Rig(SimulatedUnit):
    """A unit that takes the Simulator's arguments and shows its parts. Every screen on the way must be legible."""

    def __init__(self, before_power=None, **options):
        self.unit = Simulator(**options)
        self.parts = self.unit.parts
        if before_power:
            before_power(self.unit)
        self._switch_on(self.unit, FlashFile(None, ()), contextlib.ExitStack())
        self.player = self._player

    def _play(self, lines):
        for line in lines:
            super()._play([line])
            if not line.text.startswith("expect") and (view := self.unit.view()):
                assert_legible(view.texts)
        return self

    @property
    def view(self):
        return self.player.view()

    @property
    def game(self):
        view = self.view.game
        return GAMES[view.id].saved.unpack_view(view)

    def probe(self, code):
        """Runs code beside the firmware, and returns its `result`."""
        return self.unit.probe("run", code)


def slow(value):
    """A parameter that only `make test-all` tries."""
    return pytest.param(value, marks=pytest.mark.slow)


def is_clipped(left, right, baseline, ascent):
    return left < 0 or right > 128 or baseline - ascent < -1 or baseline > 62


def assert_legible(texts):
    """Nothing is clipped, and no two texts overlap, going by the height of a capital."""
    for text in texts:
        assert not is_clipped(*text[1:]), f"clipped: {text}"
    for one, other in itertools.combinations(texts, 2):
        apart = one.right < other.left or other.right < one.left
        above = one.baseline < other.baseline - other.ascent + 1 or other.baseline < one.baseline - one.ascent + 1
        assert apart or above, f"overlap: {one} and {other}"


def tapbank(*arguments, stdin=b"", encoded_as=None, **options):
    """Runs the installed command. Its output is text."""
    command = [str(Path(sys.executable).with_name("tapbank")), *map(str, arguments)]
    if encoded_as:
        options["env"] = os.environ | {"PYTHONIOENCODING": encoded_as}
    done = subprocess.run(command, input=stdin, capture_output=True, check=False, **options)
    done.stdout, done.stderr = (text.decode(encoded_as or "utf-8") for text in (done.stdout, done.stderr))
    assert "Traceback" not in done.stderr, done.stderr
    return done


def backup_of(one):
    return json.loads(backups.dump(backups.Saved(MemoryFiles.in_image(one.unit.bench.flash.image))))


def restored(document):
    """The flash of a unit with that backup."""
    return images.make(backups.load(json.dumps(document).encode(), "family.json").by_full_path())


def as_newer(frame):
    """The frame as the next format would mark it."""
    body = frame[:2] + bytes([frames.FORMAT + 1]) + frame[3:-4]
    return body + struct.pack("<I", zlib.crc32(body))


def stored_files(version):
    """A unit's data as the release with that format stored it, by path."""
    folder = ROOT / "tests" / f"format-{version}"
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.glob("data/**/*") if path.is_file()
    }


def format_1_files():
    return stored_files(1)
