"""Converts X.Org's bitmap fonts into `ui/fonts.py` and `ui/large/font.py`.

It needs Debian's xfonts-75dpi and xfonts-100dpi.
Run `python -m tapbank.tools.dev.fonts` after changing a character set here.
"""

import gzip
import io
import string
import textwrap
from dataclasses import dataclass
from pathlib import Path

from PIL import PcfFontFile

from tapbank.host_sim import paths

SOURCE = Path("/usr/share/fonts/X11")
LATIN_1 = "".join(map(chr, [*range(0x20, 0x7F), *range(0xC0, 0x100)])) + "¡£·¿°"
NORWEGIAN = "æøåÆØÅ"
AMOUNTS = "M0123456789,+- ?"
FIRST, LAST = 0x20, 0xFF

HEADER = '''"""Glyph data, written by tools/dev/fonts.py: do not edit.

Converted from X.Org's font-adobe-75dpi and font-adobe-100dpi. The permission notice is in LICENSE-fonts.
Copyright 1984-1989, 1994 Adobe Systems Incorporated. Copyright 1988, 1994 Digital Equipment Corporation.

A font is: rows above the baseline, height, bytes a column, gap between glyphs; then 225 little-endian
offsets, for U+0020 to U+00FF and the end; then each glyph's columns, top byte first.
"""
'''


@dataclass(frozen=True)
class Face:
    name: str
    file: str
    ascent: int
    descent: int
    gap: int
    space: int
    characters: str


FACES = (
    Face("SMALL", "75dpi/helvR08", 8, 2, 1, 2, LATIN_1),
    Face("NORMAL", "100dpi/helvR08", 9, 2, 1, 3, LATIN_1),
    Face("BOLD", "100dpi/helvB10", 12, 3, 1, 3, string.ascii_letters + AMOUNTS + NORWEGIAN + "!'.:%"),
    Face("BIG", "100dpi/helvB18", 20, 3, 2, 3, AMOUNTS + NORWEGIAN),
)
LARGE = Face("LARGE", "75dpi/helvR12", 10, 3, 1, 3, LATIN_1)  # its capitals are 9 pixels high


def _squeezed(rows: list[list[bool]], height: int) -> list[list[bool]]:
    """Accented capitals lose repeated rows, so that lines can stand closer than the font intends."""
    while len(rows) > height:
        repeats = [y for y in range(1, len(rows)) if rows[y] == rows[y - 1]]
        blanks = [y for y in range(len(rows)) if not any(rows[y])]
        del rows[(repeats or blanks or [len(rows) - 2])[-1]]
    return rows


def _columns(font: PcfFontFile.PcfFontFile, face: Face, character: str) -> list[int]:
    if character == " ":
        return [0] * face.space
    glyph = font.glyph[ord(character)]
    assert glyph is not None
    _, (_, top, _, bottom), _, image = glyph
    rows = [
        [top <= y < bottom and bool(image.getpixel((x, y - top))) for x in range(image.width)]
        for y in range(min(top, -face.ascent), face.descent)
    ]
    rows = _squeezed(rows[: -face.descent], face.ascent) + rows[-face.descent :]
    columns = [sum(row[x] << y for y, row in enumerate(rows)) for x in range(image.width)]
    inked = [x for x, column in enumerate(columns) if column]
    return columns[inked[0] : inked[-1] + 1]


def convert(face: Face) -> bytes:
    font = PcfFontFile.PcfFontFile(io.BytesIO(gzip.decompress((SOURCE / f"{face.file}.pcf.gz").read_bytes())))
    height = face.ascent + face.descent
    depth = (height + 7) // 8
    start = 4 + 2 * (LAST - FIRST + 2)
    offsets, data = bytearray(), bytearray()
    for code in range(FIRST, LAST + 2):
        offsets += (start + len(data)).to_bytes(2, "little")
        if chr(code) in face.characters:
            data += b"".join(column.to_bytes(depth, "little") for column in _columns(font, face, chr(code)))
    return bytes([face.ascent, height, depth, face.gap]) + offsets + data


def write(faces: tuple[Face, ...], file: Path) -> None:
    text = HEADER
    for face in faces:
        lines = textwrap.wrap("".join(f"\\x{byte:02x}" for byte in convert(face)), 112)
        text += f"\n{face.name} = (\n" + "".join(f'    b"{line}"\n' for line in lines) + ")\n"
    file.write_text(text)


def main() -> None:
    write(FACES, paths.PACKAGE / "ui" / "fonts.py")
    write((LARGE,), paths.PACKAGE / "ui" / "large" / "font.py")


if __name__ == "__main__":
    main()
