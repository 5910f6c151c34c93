"""Writes the firmware's `ui/icons.py`: the drawn icons, packed seven pixels to a byte as `fast.run_art` reads them."""

import textwrap

from tapbank.host_sim import icons, paths

FILE = paths.PACKAGE / "ui" / "icons.py"
_HEADING = '"""Pictures for `Canvas.stamp`, packed by tools/dev/icons.py from host_sim/icons.py: do not edit."""\n\n'
_A_BYTE = 7
_BYTES_A_LINE = 26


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


def _literal(art: bytes) -> str:
    data = packed(art)
    parts = (data[at : at + _BYTES_A_LINE] for at in range(0, len(data), _BYTES_A_LINE))
    return "\n".join(repr(part).replace("'", '"') for part in parts)


def source() -> str:
    text = _HEADING
    for name, drawn in vars(icons).items():
        if name.isupper():
            value = _literal(drawn) if isinstance(drawn, bytes) else "\n".join(f"{_literal(art)}," for art in drawn)
            text += f"{name} = (\n{textwrap.indent(value, '    ')}\n)\n"
    return text


def write() -> None:
    FILE.write_text(source(), encoding="utf-8")
