"""Packs the icons for the build, seven pixels to a byte, as `fast.run_art` reads them."""

import ast
import re

from tapbank.tools.device.linker.program import Program

MODULE = "tapbank.ui.icons"
_A_BYTE = 7


def is_art(value: object) -> bool:
    return isinstance(value, bytes) and bool(re.fullmatch(rb"[#o.]+(\n[#o.]*)+", value))


def _packed_row(row: bytes) -> bytes:
    if b"o" in row:
        return row
    row = row.rstrip(b".")
    parts = (row[at : at + _A_BYTE] for at in range(0, len(row), _A_BYTE))
    return bytes(0x80 | sum((mark == ord("#")) << at for at, mark in enumerate(part)) for part in parts)


def packed(art: bytes) -> bytes:
    """The first row stays as it is, since its length is the icon's width."""
    first, *rows = art.split(b"\n")
    return b"\n".join([first, *map(_packed_row, rows)])


def pack_icons(program: Program) -> None:
    for node in program.modules[MODULE].nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, bytes) and is_art(node.value):
            node.value = packed(node.value)
