"""Seeded drawings of what a camera might see: a card's back on any table and in any light, or no card."""

import io
import math
import random
import statistics
import string
from collections.abc import Callable
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from tapbank.host_sim.printing import bar_codes
from tapbank.host_sim.printing.bar_codes import SIZES, Rectangle, Sizes

Size = tuple[int, int]
Colour = tuple[int, ...]

CARDS = tuple(bar_codes.NUMBERS)
FRAME_SIZES = ((320, 240), (640, 480), (640, 480), (480, 640), (640, 360), (1280, 720), (720, 1280), (1920, 1080))
# In the first kind the card must be read. In the others null will do, and in the last only null.
KINDS = ("held up", "upside down", "on its side", "half out", "bar covered", "no card")

_CARD_PIXELS = 400
_CARD_HEIGHT = 1.586
_CODE_MIDDLE = (0.5, 0.2225)
_LARGEST_SCENE = 640  # A larger frame is enlarged from this, which saves most of the time.
_SKINS = ((240, 195, 170), (224, 172, 140), (198, 134, 96), (141, 85, 54), (88, 56, 40))
_NORMAL = [statistics.NormalDist().inv_cdf((level + 0.5) / 256) for level in range(256)]


class Pose(NamedTuple):
    """The width and the code's middle are shares of the frame. Angles are in degrees, and the distance in cards."""

    width: float = 0.55
    x: float = 0.5
    y: float = 0.5
    turn: float = 0
    pitch: float = 0
    yaw: float = 0
    distance: float = 2.5


def held_up(card: str | None, size: Size = (640, 480)) -> Image.Image:
    """Returns a card that is held up well over a wooden table, or with None the table alone."""
    rng = random.Random(0)
    table = _wood(rng, size)
    if card is None:
        return table
    return place(_back(rng, card, SIZES, (240, 240, 236), (20, 96, 130)), table, Pose(turn=3))


def frame(kind: str, seed: int, size: Size | None = None) -> tuple[str | None, bytes]:
    """Returns the card, and its frame as a JPEG. Any 49 seeds in a row have all the cards."""
    rng = random.Random(f"{kind} {seed}")
    size = size or rng.choice(FRAME_SIZES)
    scale = min(1, _LARGEST_SCENE / max(size))
    card = None if kind == "no card" else CARDS[seed % len(CARDS)]
    tables = _TABLES if card else (_text, _stripes, _keyboard, _boxes, _bars, _bars)
    scene = rng.choice(tables)(rng, (round(size[0] * scale), round(size[1] * scale)))
    if card:
        scene = place(_any_back(rng, card, kind == "bar covered"), scene, _pose(rng, kind))
    file = io.BytesIO()
    _photographed(rng, scene, size).save(file, "JPEG", quality=rng.randint(60, 92))
    return card, file.getvalue()


def place(back: Image.Image, table: Image.Image, pose: Pose) -> Image.Image:
    """Returns the table with a picture of a card's back over it, in perspective."""
    pitch, yaw, turn = map(math.radians, (pose.pitch, pose.yaw, pose.turn))
    unit = pose.width * table.width
    # The card's two axes and its corner go through the tilt, the turn and the lens. Each is then (x, y, depth).
    columns = []
    for u, v, depth in ((1 / back.width, 0, 0), (0, 1 / back.width, 0), (-_CODE_MIDDLE[0], -_CODE_MIDDLE[1], 1)):
        x, y = u * math.cos(yaw) + v * math.sin(pitch) * math.sin(yaw), v * math.cos(pitch)
        w = depth + (v * math.sin(pitch) * math.cos(yaw) - u * math.sin(yaw)) / pose.distance
        x, y = x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)
        columns.append((x * unit + w * pose.x * table.width, y * unit + w * pose.y * table.height, w))
    # Pillow wants the inverse, whose rows are the columns' cross products.
    pairs = ((columns[row - 2], columns[row - 1]) for row in range(3))
    inverse = [a[at - 2] * b[at - 1] - a[at - 1] * b[at - 2] for a, b in pairs for at in range(3)]
    numbers = [number / inverse[8] for number in inverse[:8]]
    seen = back.convert("RGBA").transform(table.size, Image.Transform.PERSPECTIVE, numbers, Image.Resampling.BILINEAR)
    return Image.composite(seen.convert("RGB"), table, seen.getchannel("A"))


def _pose(rng: random.Random, kind: str) -> Pose:
    between = rng.uniform
    place = between(0.4, 0.8), between(0.4, 0.6), between(0.4, 0.6)
    pose = Pose(*place, between(-15, 15), between(-25, 25), between(-25, 25), between(1.8, 4))
    if kind == "upside down":
        return pose._replace(turn=pose.turn + 180)
    if kind == "on its side":
        return pose._replace(turn=rng.choice((-1, 1)) * between(45, 135))
    if kind == "half out":
        beyond = rng.choice((0, 1)) + between(-0.3, 0.3) * pose.width
        pose = pose._replace(turn=pose.turn + rng.choice((0, 180)))
        return pose._replace(x=beyond) if rng.random() < 0.7 else pose._replace(y=beyond)
    return pose


def _colour(rng: random.Random, least: int = 0, most: int = 255, spread: int = 255) -> Colour:
    grey = rng.randint(least, most)
    return tuple(rng.randint(max(least, grey - spread), min(most, grey + spread)) for _ in range(3))


def _pixels(rectangle: Rectangle) -> list[float]:
    left, top, right, bottom = (round(share * _CARD_PIXELS) for share in rectangle)
    return [left, top, right - 1, bottom - 1]


def _back(rng: random.Random, card: str, sizes: Sizes, paper: Colour, panel: Colour) -> Image.Image:
    back = Image.new("RGBA", (_CARD_PIXELS, round(_CARD_PIXELS * _CARD_HEIGHT)))
    pen, ink = ImageDraw.Draw(back), _colour(rng, 5, 60, 6)
    pen.rounded_rectangle(_pixels((0, 0, 1, _CARD_HEIGHT)), rng.randint(0, 25), paper)
    for bar in bar_codes.bars(bar_codes.slots(card), sizes) + [bar_codes.cap(sizes)] * rng.randint(0, 1):
        pen.rectangle(_pixels(bar), ink)
    corners = _pixels((sizes.panel_left, sizes.panel_top, sizes.panel_right, _CARD_HEIGHT - 0.05))
    pen.rounded_rectangle(corners, rng.choice((0, 0, 15)), panel)
    pen.regular_polygon((200, 400, rng.randint(60, 160)), rng.randint(3, 8), rng.randrange(90), _colour(rng))
    pen.text((200, rng.randint(240, 450)), _word(rng), _colour(rng), ImageFont.load_default(60), "mm")
    return back


def _any_back(rng: random.Random, card: str, covered: bool) -> Image.Image:
    """Returns a back whose sizes are each a little off, with any panel, and perhaps a finger on it."""
    sizes = Sizes(*(size + min(size * 0.06, 0.012) * rng.uniform(-1, 1) for size in SIZES))
    sizes = sizes._replace(pitch=SIZES.pitch * rng.uniform(0.98, 1.02))
    paper = _colour(rng, 215, 255, 6)
    panel = rng.choices((_colour(rng), _colour(rng, 0, 50), _colour(rng, 170, 240), paper), (70, 12, 15, 3))[0]
    back = _back(rng, card, sizes, paper, panel)
    pen, skin = ImageDraw.Draw(back), rng.choice(_SKINS)
    if rng.random() < 0.3:
        reach, y = rng.uniform(0.03, 0.3), rng.uniform(0, 1.1)
        reach, x = reach if y > 0.42 else min(reach, 0.06), rng.choice((0, 1))
        pen.ellipse(_pixels((x - reach, y, x + reach, y + 0.28)), skin)
    if covered:
        left, _, right, _ = rng.choice(bar_codes.bars(bar_codes.slots(card), sizes))
        spare, cover = rng.uniform(0.005, 0.07), rng.choice((skin, skin, _colour(rng, 0, 190)))
        pen.rounded_rectangle(_pixels((left - spare, -0.2, right + spare, rng.uniform(0.25, 0.6))), 25, cover)
    return back


def _photographed(rng: random.Random, scene: Image.Image, size: Size) -> Image.Image:
    """Adds uneven and coloured light, a shadow, glare, blur and noise."""
    tint = [rng.uniform(0.65, 1) for _ in range(3)]
    gain = rng.uniform(0.55, 1.1) / max(tint)
    corners = [min(255, round(255 * gain * dim * part)) for dim in rng.choices((0.75, 0.9, 1), k=4) for part in tint]
    light = Image.frombytes("RGB", (2, 2), bytes(corners)).resize((160, 160), Image.Resampling.BILINEAR)
    if rng.random() < 0.5:
        shadow = Image.new("RGB", light.size, "white")
        points = [(rng.uniform(-80, 240), rng.uniform(-80, 240)) for _ in range(4)]
        ImageDraw.Draw(shadow).polygon(points, (rng.randint(115, 210),) * 3)
        light = ImageChops.multiply(light, shadow.filter(ImageFilter.GaussianBlur(rng.choice((0.5, 2, 8)))))
    scene = ImageChops.multiply(scene, light.resize(scene.size, Image.Resampling.BILINEAR))
    if rng.random() < 0.3:
        glare = Image.frombytes("L", (5, 5), bytes(rng.choices((0, 15, 50), k=25))).convert("RGB")
        scene = ImageChops.screen(scene, glare.resize(scene.size, Image.Resampling.BILINEAR))
    blur = [scene.width * rng.uniform(0.0005, 0.005) for _ in range(2)]
    scene = scene.filter(ImageFilter.GaussianBlur(blur)).resize(size, Image.Resampling.BILINEAR)
    deviation = rng.uniform(0, 12)
    noise = Image.frombytes("RGB", size, rng.randbytes(size[0] * size[1] * 3))
    return ImageChops.add(scene, noise.point([round(128 + deviation * one) for one in _NORMAL] * 3), offset=-128)


def _word(rng: random.Random) -> str:
    return "".join(rng.choices(string.ascii_letters + "IIIlll1 ", k=rng.randint(3, 9)))


def _plain(rng: random.Random, size: Size) -> Image.Image:
    return Image.new("RGB", size, rng.choice((_colour(rng, 225, 255, 4), _colour(rng, 0, 30), _colour(rng))))


def _wood(rng: random.Random, size: Size) -> Image.Image:
    grain = rng.choice(((4, 90), (90, 4)))
    mask = Image.frombytes("L", grain, rng.randbytes(360)).resize(size, Image.Resampling.BILINEAR)
    return Image.composite(Image.new("RGB", size, (190, 140, 85)), Image.new("RGB", size, (105, 65, 35)), mask)


def _pattern(
    draw: Callable[[random.Random, ImageDraw.ImageDraw, Colour], None],
) -> Callable[[random.Random, Size], Image.Image]:
    """Makes a table from a drawing in a square of 800 pixels, which is turned and cut to size."""

    def table(rng: random.Random, size: Size) -> Image.Image:
        light, dark = _colour(rng, 200, 255, 8), _colour(rng, 0, rng.choice((50, 50, 200)))
        ground, ink = (light, dark) if rng.random() < 0.75 else (dark, light)
        square = Image.new("RGB", (800, 800), ground)
        draw(rng, ImageDraw.Draw(square), ink)
        left, top = (800 - size[0]) // 2, (800 - size[1]) // 2
        square = square.rotate(rng.choice((0, rng.uniform(-15, 15), rng.uniform(0, 180))))
        return square.crop((left, top, left + size[0], top + size[1]))

    return table


@_pattern
def _stripes(rng: random.Random, pen: ImageDraw.ImageDraw, ink: Colour) -> None:
    step, uneven = rng.randint(12, 110), rng.random() < 0.5
    for x in range(0, 800, step):
        pen.rectangle((x, 0, x + step * (rng.uniform(0.1, 0.9) if uneven else 0.5), 800), ink)


@_pattern
def _keyboard(rng: random.Random, pen: ImageDraw.ImageDraw, ink: Colour) -> None:
    across, share = rng.randint(30, 90), rng.uniform(0.5, 0.9)
    down, stagger = round(across * rng.choice((1, 1, 2.3))), rng.choice((0, 0.25, 0.5))
    for row, y in enumerate(range(0, 800, down)):
        for x in range(-round(row * stagger % 1 * across), 800, across):
            pen.rounded_rectangle((x, y, x + across * share, y + down * 0.85), 4, ink)


@_pattern
def _text(rng: random.Random, pen: ImageDraw.ImageDraw, ink: Colour) -> None:
    height = rng.randint(50, 190)
    font, bold = ImageFont.load_default(height), rng.randint(0, height // 15)
    for y in range(100, 700, height):
        pen.text((rng.randint(0, 250), y), _word(rng), ink, font, stroke_width=bold)


@_pattern
def _boxes(rng: random.Random, pen: ImageDraw.ImageDraw, ink: Colour) -> None:
    for _ in range(rng.randint(10, 90)):
        x, y, width = rng.randrange(800), rng.randrange(800), rng.randint(10, 60)
        box = x, y, x + width * rng.choice((1, 1, 6)), y + width * rng.uniform(1, 4)
        pen.rectangle(box, rng.choice((ink, _colour(rng))))


@_pattern
def _bars(rng: random.Random, pen: ImageDraw.ImageDraw, ink: Colour) -> None:
    """Draws a row of bars that are shaped like the code's, which is the hardest thing to turn down."""
    width, x = rng.randint(20, 45), rng.uniform(150, 330)
    for _ in range(rng.randint(2, 7)):
        pen.rectangle((x, 330, x + width, 330 + 3.66 * width), ink)
        x += width * rng.uniform(1.2, 4)


_TABLES = (_plain, _plain, _plain, _wood, _wood, _stripes, _keyboard, _text, _boxes)
