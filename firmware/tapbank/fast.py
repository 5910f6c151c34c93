"""The hot loops, compiled to machine code on the Pico. Import them from `loops`."""

try:
    import micropython
except ImportError:  # On a PC the loops run as plain Python.

    class micropython:  # type: ignore[no-redef]
        viper = staticmethod(lambda function: function)


TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    ptr8 = Any
else:
    ptr8 = memoryview

# Each of an edition's letters beyond Latin-1 is its code (2 bytes), where its columns start in the fonts of ascent 8, 9
# and 10, and where they end; then the columns. A first start of 0x20 or more is a letter to draw in its place.
NO_LETTERS = b"\0\0?"  # This record ends the letters, and stands for any letter that is missing.
LETTERS: "list[bytes | memoryview]" = [NO_LETTERS]


@micropython.viper
def run_text(frame: ptr8, font: ptr8, text: ptr8, length: int, x: int, top: int) -> int:
    """Inverts the pixels of UTF-8 text in a frame, and returns where the text ends. A top of 64 only measures."""
    depth = font[2]
    gap = int(font[3])
    latin = font
    at = 0
    while at < length:
        code = text[at]
        at += 1
        if code >= 0x80:
            code &= 0x1F
            while at < length and text[at] & 0xC0 == 0x80:
                code = code << 6 | text[at] & 0x3F
                at += 1
        if code > 0xFF:
            font = ptr8(LETTERS[0])
            column = 0
            while font[column + 1] and font[column] | font[column + 1] << 8 != code:
                column += font[column + 5]
            code = font[column + 2]
            entry = column + latin[0] - 6
        elif code < 0x20:
            code = 0x3F
        if code < 0x20 and latin[0] <= 10:
            end = column + font[entry + 1]
            column += font[entry]
        else:
            font = latin
            entry = 2 * code - 60 if code >= 0x20 else 66  # The bold fonts draw a question mark instead.
            column = font[entry] | font[entry + 1] << 8
            end = font[entry + 2] | font[entry + 3] << 8
        while column < end:
            if top < 64 and x >= 0 and x < 128:
                bits = font[column] | font[column + 1] << 8
                if depth == 3:
                    bits |= font[column + 2] << 16
                bits = bits << (top & 7)
                place = (top >> 3) * 128 + x
                while bits:
                    if place >= 0 and place < 1024:
                        frame[place] = frame[place] ^ (bits & 0xFF)
                    bits = bits >> 8
                    place += 128
            column += depth
            x += 1
        x += gap
    return x - gap


@micropython.viper
def run_art(frame: ptr8, art: ptr8, length: int, left: int, y: int, step: int):  # type: ignore[no-untyped-def]  # noqa: ANN201
    """Draws rows of `#`, `o` and `.` from `left`, rightwards with a step of 1 and mirrored with -1.

    A byte from 0x80 up is seven of `#` and `.`, the lowest bit first. The build packs the icons so.
    """
    x = left
    for at in range(length):
        mark = art[at]
        if mark == 0x0A:
            x = left
            y += 1
            continue
        if mark == 0x2E:
            x += step
            continue
        marks = mark if mark >= 0x80 else 3  # the highest bit ends the pixels
        while marks > 1:
            if marks & 1 and x >= 0 and x < 128 and y >= 0 and y < 64:
                place = (y >> 3) * 128 + x
                bit = 1 << (y & 7)
                frame[place] = frame[place] & (bit ^ 0xFF) if mark == 0x6F else frame[place] | bit
            marks = marks >> 1
            x += step


@micropython.viper
def blank(frame: ptr8):  # type: ignore[no-untyped-def]  # noqa: ANN201
    for at in range(1024):
        frame[at] = 0


@micropython.viper
def next_change(frame: ptr8, shown: ptr8, start: int, packet: ptr8, offset: int) -> int:
    """Copies the next run of changed bytes within one page to `shown`, and into a packet that says where it goes.

    `offset` is the panel's first column. Returns `end << 8 | the packet's length`, or 0 when nothing differs.
    A gap too short to pay for a new transfer is sent along.
    """
    while start < 1024 and frame[start] == shown[start]:
        start += 1
    if start == 1024:
        return 0
    page_end = (start | 127) + 1
    last = at = start
    offset += start & 127
    packet[1] = 0xB0 | start >> 7
    packet[3] = offset & 0x0F
    packet[5] = 0x10 | offset >> 4
    offset = 7 - start  # the pixels follow the header
    while at < page_end and at - last < 12:
        column = frame[at]
        packet[offset + at] = column
        if column != shown[at]:
            shown[at] = column
            last = at
        at += 1
    return (last + 1) << 8 | offset + last + 1


@micropython.viper
def differences(before: ptr8, after: ptr8, length: int, pairs: ptr8) -> int:
    """Writes (index, exclusive or) for each byte that differs, and returns how many bytes it wrote."""
    size = 0
    for at in range(length):
        if before[at] != after[at]:
            pairs[size] = at
            pairs[size + 1] = before[at] ^ after[at]
            size += 2
    return size


@micropython.viper
def crc_a(data: ptr8, start: int, end: int) -> int:
    crc = 0x6363
    for at in range(start, end):
        byte = (data[at] ^ crc) & 0xFF
        byte = (byte ^ byte << 4) & 0xFF
        crc = crc >> 8 ^ byte << 8 ^ byte << 3 ^ byte >> 4
    return crc
