"""The panel's 1,024 bytes as a picture, and as text for a terminal."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # The site has no Pillow, so it is imported only to draw.
    from PIL import Image

WIDTH, HEIGHT = 128, 64
LIT, DARK = (214, 240, 255), (8, 12, 20)
REVERSED_BITS = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def turned(pixels: bytes) -> bytes:
    """Returns the frame upside down."""
    return pixels[::-1].translate(REVERSED_BITS)


def is_lit(pixels: bytes, x: int, y: int) -> bool:
    return bool(pixels[y // 8 * WIDTH + x] >> y % 8 & 1)


def image(pixels: bytes) -> "Image.Image":
    """Returns a black and white picture with one pixel for each of the panel's."""
    from PIL import Image

    picture = Image.new("1", (WIDTH, HEIGHT))
    picture.putdata([255 * is_lit(pixels, x, y) for y in range(HEIGHT) for x in range(WIDTH)])
    return picture


def enlarged(pixels: bytes, scale: int = 3, border: int = 3) -> "Image.Image":
    """Returns a picture that looks like an OLED, with a dark edge that is `border` of the panel's pixels wide."""
    from PIL import Image

    picture = Image.new("P", (WIDTH + 2 * border, HEIGHT + 2 * border))
    picture.putpalette(DARK + LIT)
    picture.paste(1, (border, border), image(pixels))
    return picture.resize((picture.width * scale, picture.height * scale), Image.Resampling.NEAREST)


def half_blocks(pixels: bytes) -> list[str]:
    """Returns the frame as 32 lines of 128 characters."""
    return [
        "".join(" ▀▄█"[is_lit(pixels, x, y) + 2 * is_lit(pixels, x, y + 1)] for x in range(WIDTH))
        for y in range(0, HEIGHT, 2)
    ]


def braille(pixels: bytes) -> list[str]:
    """Returns the frame as 16 lines of 64 characters, for a small terminal."""
    dots = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
    return [
        "".join(
            chr(0x2800 + sum(is_lit(pixels, x + across, y + down) << bit for bit, (across, down) in enumerate(dots)))
            for x in range(0, WIDTH, 2)
        )
        for y in range(0, HEIGHT, 4)
    ]


def for_terminal(pixels: bytes, columns: int, rows: int) -> list[str]:
    """Returns the frame as lines in a border, in the larger form if `columns` by `rows` has room for that."""
    lines = half_blocks(pixels) if columns >= WIDTH + 2 and rows >= HEIGHT // 2 + 2 else braille(pixels)
    edge = "─" * len(lines[0])
    return [f"╭{edge}╮", *(f"│{line}│" for line in lines), f"╰{edge}╯"]
