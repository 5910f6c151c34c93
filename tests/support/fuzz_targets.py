"""What `make fuzz` feeds: each takes any bytes, and may raise nothing."""

import contextlib
import functools
import json
from pathlib import Path

from tapbank.classic.rules import actions
from tapbank.classic.rules.state import Game
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import parser
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.storage import backups, images
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.money.rules import common
from tapbank.store import frames
from tapbank.store.entries import BATCH, make_entry

FIXTURE = Path(__file__).parents[1] / "format-1"
FILES = {
    path.relative_to(FIXTURE / "data").as_posix(): path.read_bytes()
    for path in sorted((FIXTURE / "data").rglob("*"))
    if path.is_file()
}
BACKUP = (FIXTURE / "backup.json").read_bytes()


def scripts(data):
    with contextlib.suppress(UserError):
        parser.parse(data, "fuzz")
    parser.next_words(data[:200].decode(errors="replace"))


def records(data):
    """The first byte picks a file. The rest is that file, or the body of a frame with a right checksum."""
    if data:
        name = list(FILES)[data[0] % 128 % len(FILES)]
        content = data[1:] if data[0] < 128 else frames.pack(0 if "history" in name else 10**6, data[1:65000])
        with contextlib.suppress(UserError):
            saved = backups.Saved(MemoryFiles(FILES | {name: content}))
            for journal in saved.journals.values():
                if head := journal.value:
                    journal.entry(head.oldest * BATCH)
                    for _ in range(min(25, len(head.tail))):
                        journal.value = journal.undone()
                    journal.tidy()


def backup(data):
    with contextlib.suppress(UserError):
        backups.load(data, "fuzz")


@functools.cache
def _plays(game, state):
    """What restore accepts, the firmware must open."""
    with Simulator(images.make(_restored(game, state).by_full_path(), 32)) as unit:
        unit.power_on()
        for button in ("ok", "ok", "down", "ok"):
            Player(unit).press(button)
        assert not unit.restarts, unit.bench.console


def _restored(game, data):
    document = json.loads(BACKUP)
    length = data[0]
    stored = document["games"].get(game, document["games"]["banking"]) | {
        "open": True,
        "first entry": 0,
        "state": data[1 : 1 + length].hex(),
    }
    document["games"] = {game: stored | {"history": [{"bytes": data[1 + length :].hex()}]}}
    document["games checksum"] = backups.checksum(document["games"])
    return backups.load(json.dumps(document).encode(), "fuzz")


def sealed_backup(data):
    """Behind a right checksum: a game, the length of its state, the state and its last entry."""
    if len(data) > 2:
        with contextlib.suppress(UserError):
            _plays(list(backups.GAMES)[data[0] % len(backups.GAMES)], data[1:])


def _classic_seed():
    """The backup is from before this game."""
    game = Game((0, 1))
    common.start(game)
    before, note = game.pack(), actions.buy(game, 1, 0)
    return game.pack(), make_entry(note.pack(), before, game.pack())


def _game_seeds():
    saved = {
        game: (bytes.fromhex(stored["state"]), bytes.fromhex(stored["history"][-1]["bytes"]))
        for game, stored in json.loads(BACKUP)["games"].items()
    }
    for at, game in enumerate(backups.GAMES):
        state, entry = _classic_seed() if game == "classic" else saved[game]
        yield bytes([at, len(state)]) + state + entry


SEEDS = {
    scripts: [path.read_bytes()[:600] for path in sorted((FIXTURE.parent.parent / "scenarios").glob("*.tap"))],
    records: [
        bytes([at + 128 * sealed]) + (frames.unpack(data)[1] if sealed else data)
        for files in (FILES, backups.load(BACKUP, "").contents)  # formats 1 and 2
        for at, data in enumerate(files.get(name, FILES[name]) for name in FILES)
        for sealed in (0, 1)
    ],
    backup: [BACKUP, json.dumps(json.loads(BACKUP) | {"games": {}, "games checksum": backups.checksum({})}).encode()],
    sealed_backup: list(_game_seeds()),
}
