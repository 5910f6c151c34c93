"""Power cuts at every flash operation.

A game is played once with each program and erase logged. Every prefix of that log, with the next operation missing or
torn, is a flash image that a power cut could leave, and a unit is started on each.
"""

import random
from dataclasses import dataclass

from tapbank.host_sim.bench.chips.flash import BLOCK, Flash
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.storage import images

BLOCKS = 24  # few, so that littlefs has to reuse them

# All that the unit remembers, the whole history included.
REMEMBERED = """
import sys
storage = unit.storage
def remembered(journal, head):
    on, journal.value = journal.value, head
    batches = head and [journal.batch(n) or (0, [b"lost"]) for n in range(head.oldest, head.archived + 1)]
    journal.value = on
    entries = head and [entry.hex() for batch in batches for entry in batch[1]]
    return head and [head.shelved, head.state.hex(), head.setup.hex(), head.corrections, entries]
def heads(journal):
    with sys.modules["tapbank.engine.storage"].EARLIER as earlier:
        return [journal.value] + [earlier(journal).head(number) for number in earlier(journal).waiting()]
journals = [storage.journals[game] for game in sorted(storage.journals)]
games = [[remembered(journal, head) for head in heads(journal)] for journal in journals]
tags = sorted((card, uid.hex()) for uid, card in storage.tags.cards().items())
# The last set-up is saved just after its game, and is only a convenience.
settings = sorted(item for item in storage.settings.value.items() if item[0] != "last-set-up")
result = repr((tags, settings, games))
"""


@dataclass
class Operation:
    address: int
    page: bytes | None  # None is an erase
    allowed: tuple[str, ...] = ()  # what a cut just before its end may leave
    afterwards: tuple[str, ...] = ()  # and a cut just after
    screen: bytes = b""


def record(unit, script):
    """Plays the script on a unit that is on, and returns its flash operations."""
    flash, operations, spend = unit.bench.flash, [], unit.bench.flash.spend
    flash.log = []
    done = 0
    remembered, screen = unit.probe("run", REMEMBERED), unit.pixels()

    def log_screen(us):
        operations.append(Operation(*flash.log[-1], screen=unit.pixels()))
        spend(us)

    flash.spend = log_screen
    for line in parser.parse_text(script, "cuts"):
        runner.run(Player(unit), [line], "cuts")
        before, remembered = remembered, unit.probe("run", REMEMBERED)
        old_screen, screen = screen, unit.pixels()
        for operation in operations[done:]:
            shown = operation.screen == screen != old_screen
            operation.allowed = operation.afterwards = (remembered,) if shown else (before, remembered)
        for operation, following in zip(operations[done:], operations[done + 1 :], strict=False):
            operation.afterwards = following.allowed
        if len(operations) > done:
            operations[-1].afterwards = (remembered,)
        done = len(operations)
    flash.spend = spend
    return operations


def _torn(image, operation, rng):
    """Half done in order, and half done bit by bit."""
    size = len(operation.page or bytes(BLOCK))
    old = image[operation.address : operation.address + size]
    new = bytes(a & b for a, b in zip(old, operation.page, strict=True)) if operation.page else b"\xff" * size
    changed = [at for at in range(size) if old[at] != new[at]] or [0]
    split = rng.choice(changed)
    speckled = bytes(a & mask | b & ~mask for a, b, mask in zip(old, new, rng.randbytes(size), strict=True))
    for part in (new[:split] + old[split:], speckled):
        yield image[: operation.address] + part + image[operation.address + size :]


def cut_images(image, operations, seed=0):
    """Each image that a cut can leave, with the states that it may hold."""
    flash, rng = Flash(image), random.Random(seed)
    for operation in operations:
        for torn in _torn(bytes(flash.image), operation, rng):
            yield torn, operation.allowed
        flash.program(operation.address, operation.page) if operation.page else flash.erase(operation.address)
        yield bytes(flash.image), operation.afterwards


def blank_image():
    return images.make({}, BLOCKS)


def started(image, runtime="cpython", modules=None):
    unit = Simulator(image, runtime, modules=modules)
    unit.power_on()
    return unit


def survives(unit, allowed):
    return unit.probe("run", REMEMBERED) in allowed and not unit.view().notice and not unit.restarts
