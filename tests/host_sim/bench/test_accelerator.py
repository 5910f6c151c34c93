"""The accelerator against rp2040py's own processor."""

import random
import shutil

import pytest
from rp2040py.simulator import Simulator as Engine

from tapbank.host_sim.bench.accelerator import Accelerator
from tapbank.host_sim.bench.emulator import RAM_START, Emulator
from tapbank.host_sim.simulator import fresh_image
from tapbank.tools.dev.bench import recording

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the emulator needs a C compiler")

CODE, DATA, DIVIDER = RAM_START + 0x2000, RAM_START + 0x400, 0xD0000060
# rp2040py's flags are not ARM's after a shift by a register of 0 or of 32 and more, or if a carry overflows an operand.
UNLIKE_ARM = range(0x102, 0x108)
EDGES = (0, 1, 31, 32, 33, 255, 256, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF)


def after_one(chip, step, code, registers, flags, memory):
    core = chip.core
    chip.sram[: len(memory)] = memory
    chip.sram[CODE - RAM_START :][:4] = code
    for at, value in enumerate((*registers, CODE)):
        core.registers[at] = value
    core.apsr, core.pm = flags, False
    return step(), list(core.registers), core.apsr, core.pm, bytes(chip.sram[: len(memory)])


@pytest.mark.slow
def test_every_instruction_that_it_takes_has_rp2040pys_result_and_cycles():
    ours, theirs, rng = Engine().rp2040, Engine().rp2040, random.Random(0)
    accelerator, memory, taken = Accelerator(ours), rng.randbytes(0x1000), 0
    for opcode in range(0x10000):
        values = [rng.choice((rng.choice(EDGES), rng.getrandbits(32), DATA + 4 * rng.randrange(64))) for _ in range(13)]
        if 0x50 <= opcode >> 8 < 0x90 or opcode >> 12 == 0xC:  # loads and stores
            values = [rng.choice((DATA, DATA, 0)) + 4 * rng.randrange(64) for _ in values]
        if opcode >> 6 in UNLIKE_ARM:
            values[opcode >> 3 & 7] = rng.randrange(1, 32) | rng.getrandbits(24) << 8
        code = (opcode | (0xD000 | rng.getrandbits(14)) << 16).to_bytes(4, "little")
        case = code, (*values, DATA, CODE + 1), rng.getrandbits(4) << 28, memory
        result = after_one(ours, lambda: accelerator.execute(1), *case)
        if result[0]:
            taken += 1
            assert result == after_one(theirs, theirs.core.execute_instruction, *case), hex(opcode)
        else:
            assert result == after_one(theirs, lambda: 0, *case), hex(opcode)
    assert taken > 50_000


@pytest.mark.parametrize(("a", "b", "signed"), [(100, 7, 0), (-100, 7, 8), (-100, 7, 0), (100, -7, 8), (5, 0, 0)])
def test_it_divides_as_rp2040py_does(a, b, signed):
    # str r1, [r0]; str r2, [r0, #4]; ldr r2, [r3, #20]; ldr r1, [r3, #16]
    code, results = bytes.fromhex("0160 4260 5a69 1969"), []
    for accelerated in (True, False):
        chip = Engine().rp2040
        chip.sram[CODE - RAM_START :][: len(code)] = code
        for at, value in (*enumerate((DIVIDER + signed, a, b, DIVIDER)), (15, CODE)):
            chip.core.registers[at] = value & 0xFFFFFFFF
        cycles = Accelerator(chip).execute(4) if accelerated else sum(chip.core.execute_instruction() for _ in range(4))
        results.append((cycles, list(chip.core.registers)))
    assert results[0] == results[1]


@pytest.mark.emulator
def test_a_start_leaves_the_same_ram_and_a_slowed_one_takes_longer(either_uf2):
    image = recording.with_firmware(fresh_image(), stock=either_uf2)
    picos = [Emulator(either_uf2, image, recording.board_of(either_uf2)[0], slowdown=by) for by in (None, 1, 1.5)]
    for pico in picos:
        pico.wait(400)
    assert picos[0].ram() == picos[1].ram() != picos[2].ram()
    for pico in picos[1:]:
        assert pico.wait_until(lambda pico=pico: any(pico.pixels()), 3000, 1)
    assert 1.3 < picos[2].us / picos[1].us < 1.5
