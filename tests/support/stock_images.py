"""Small stand-ins for stock MicroPython images, and a model of the boot ROM to drag them onto."""

import struct

XIP, RAM = 0x10000000, 0x20000000
RP2040, ABSOLUTE, RP2350 = 0xE48BFF56, 0xE48BFF57, 0xE48BFF59
PLACE, BLOCKS = 0x20000, 212  # as many blocks as a Pico W has


def block(address, data, number, total, family):
    head = struct.pack("<8I", 0x0A324655, 0x9E5D5157, 0x2000, address, 256, number, total, family)
    return head + data.ljust(476, b"\0") + struct.pack("<I", 0x0AB16F30)


def program(board="pico", version="v1.25.0", blocks=BLOCKS, tag=b"MP"):
    """Five pages, so it ends inside a sector. The board's name is in a part that is copied to RAM."""
    code = bytearray(b"\x5a" * 1280)
    struct.pack_into("<5I", code, 0x1D4, 0x7188EBF2, XIP + 0x200, XIP + 0x20C, XIP + 0x210, 0xE71AA390)
    struct.pack_into("<3I4x4I", code, 0x200, XIP + 0x300, XIP + 0x320, XIP + 0x340, XIP + 0x440, RAM, RAM + 32, 0)
    struct.pack_into("<H2s2I", code, 0x300, 6, b"RP", 0xB63CFFBB, RAM)
    struct.pack_into("<H2s2I", code, 0x320, 6, b"RP", 0x11A9BC3A, XIP + 0x400)
    struct.pack_into("<H2s3I", code, 0x340, 7, tag, XIP + 0x420, XIP + PLACE, blocks * 4096)
    struct.pack_into("32s32s32s", code, 0x400, version.encode(), b"MicroPython", board.encode())
    return bytes(code)


def image(family=RP2040, **facts):
    code = program(**facts)
    blocks = [block(XIP + 256 * n, code[256 * n :][:256], n, 5, family) for n in range(5)]
    return b"".join([block(0x10FFFF00, b"\xef" * 256, 0, 2, ABSOLUTE)] * (family == RP2350) + blocks)


def dragged(data, flash, family=RP2040):
    """As on an RP2040: a block with a new `number // 16` erases its sector, and writing only clears bits."""
    flash, erased, seen = bytearray(flash), set(), set()
    for at in range(0, len(data), 512):
        address, size, number, total, kind = struct.unpack_from("<5I", data, at + 12)
        if kind != family:
            continue
        assert size == 256 and number < total and number not in seen
        address -= XIP
        if number // 16 not in erased:
            erased.add(number // 16)
            flash[address & ~4095 : (address | 4095) + 1] = b"\xff" * 4096
        cleared = int.from_bytes(flash[address : address + 256], "big") & int.from_bytes(
            data[at + 32 : at + 288], "big"
        )
        flash[address : address + 256] = cleared.to_bytes(256, "big")
        seen.add(number)
        if len(seen) == total:
            assert at + 512 == len(data), "it restarted before the end"
            return bytes(flash)
    raise AssertionError("it never restarted")
