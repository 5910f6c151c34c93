"""Packs the icons for the build, seven pixels to a byte, as `fast.run_art` reads them."""

import ast

_A_BYTE = 7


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


def pack_icons(module: ast.Module) -> None:
    for node in ast.walk(module):
        if isinstance(node, ast.Constant) and isinstance(node.value, bytes):
            node.value = packed(node.value)
