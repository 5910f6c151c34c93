"""The bar code reader in Chromium, on drawn frames and on the backs that `tapbank labels` prints."""

import io
import itertools

import chromium
import pytest
from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import sync_playwright
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tapbank import cards
from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.host_sim.printing import bar_codes
from tapbank.host_sim.printing.area import HEIGHT, WIDTH
from tapbank.host_sim.script import parser
from tapbank.tools.dev.bench import frames, reading
from tapbank.tools.edition import model
from tapbank.tools.labels import pages

SMALL = (320, 240)
MM = 72 / 25.4
PIXELS_IN_MM = 4


@pytest.fixture(scope="module")
def reader():
    with sync_playwright() as playwright:
        yield reading.Reader(chromium.launch(playwright))


def read(reader, picture):
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=90)
    return reader.read(file.getvalue())[0]


def number(card):
    """The firmware's number for a card that a script names."""
    return parser.parse_line(f"tap {card}").values[0]


def test_a_script_names_each_boxed_card():
    assert sorted(map(number, frames.CARDS)) == [
        *range(cards.BOXED_TOKENS),
        *range(len(cards.TOKENS), EVENT_CARDS.stop),
    ]


def test_the_codes_are_the_published_ones():
    published = {"car": "--R-R", "jet": "--LRR", "deed 1": "-RR--", "deed 22": "R-LR-", "event grand-designs": "RLR--"}
    published |= {"event pong": "L-L--", "event on-the-run": "L-L-L", "event crime-down": "LRLRL"}
    assert {card: bar_codes.slots(card) for card in published} == published


def printed_backs(game):
    """Cuts out each back, by the card's place among the faces. Only the PDF's rectangles are drawn."""
    backs = []
    for page in PdfReader(io.BytesIO(pages.document(model.published(), "a4", parts=["backs"], game=game))).pages:
        scale, width, height = PIXELS_IN_MM / MM, page.mediabox.width, page.mediabox.height
        sheet = Image.new("RGB", (round(width * scale), round(height * scale)), "white")
        colour = "black"
        for operands, operator in ContentStream(page.get_contents(), None, "bytes").operations:
            if operator in (b"rg", b"g"):
                colour = tuple(round(255 * part) for part in (operands * 3)[:3])
            elif operator == b"re":
                x, y, across, down = (length * scale for length in operands)
                (left, right), (low, high) = sorted((x, x + across)), sorted((y, y + down))
                ImageDraw.Draw(sheet).rectangle((left, sheet.height - high, right, sheet.height - low), colour)
        for row, column in itertools.product(range(3), (2, 1, 0)):
            left, top = width / MM / 2 + (column - 1.5) * WIDTH, height / MM / 2 + (row - 1.5) * HEIGHT
            backs.append(sheet.crop([edge * PIXELS_IN_MM for edge in (left, top, left + WIDTH, top + HEIGHT)]))
    return backs


def on_table(back, colour="white", **pose):
    return frames.place(back, Image.new("RGB", SMALL, colour), frames.Pose(**pose))


@pytest.fixture(scope="module")
def backs():
    return printed_backs("banking")


def test_every_printed_back_is_read_as_the_card_on_its_face(reader, backs):
    # On a white table only the panel says where the slots are.
    assert tuple(read(reader, on_table(backs[number(card)], turn=8)) for card in frames.CARDS) == frames.CARDS


def test_cards_that_are_not_in_the_box_have_no_code(reader, backs):
    classic = printed_backs("classic")
    shown = backs[cards.TOKENS.index("cat")], classic[number("deed 1")], classic[number("boat")]
    assert [read(reader, on_table(back)) for back in shown] == [None, None, "boat"]


@pytest.mark.parametrize("table", ["white", "black"])
def test_the_car_is_not_pong_when_upside_down_nor_the_helicopter_when_moved(reader, backs, table):
    car = backs[number("car")]
    assert read(reader, on_table(car, table, turn=180)) is None
    assert [read(reader, on_table(car, table, x=x)) for x in (0.465, 0.535)] == ["car", "car"]


@pytest.mark.parametrize("cover", [(240, 195, 170), (160, 160, 160)], ids=["a finger", "a grey pen"])
def test_a_covered_bar_does_not_make_another_card(reader, backs, cover):
    # Without its last bar, deed 3 has the code of deed 1.
    back = backs[number("deed 3")].copy()
    left, _, right, bottom = (share * back.width for share in bar_codes.bars(bar_codes.slots("deed 3"))[-1])
    ImageDraw.Draw(back).rectangle((left - 3, 0, right + 3, bottom + 20), cover)
    assert read(reader, on_table(back)) is None


def test_a_card_with_no_panel_needs_its_edge_to_show(reader, backs):
    back = backs[number("car")].copy()
    back.paste("white", (0, round(0.43 * back.width), *back.size))
    assert [read(reader, on_table(back, table)) for table in ("brown", "white")] == ["car", None]


def test_a_mirror_changes_the_card_so_the_page_must_not_mirror_its_frames(reader):
    assert read(reader, ImageOps.mirror(frames.held_up("car", SMALL))) == "event pong"


@pytest.mark.parametrize("size", [(1, 1), (40, 700), (480, 640), (1920, 1080)])
def test_a_frame_may_have_any_size(reader, size):
    assert read(reader, frames.held_up(None, size)) is None
    if min(size) >= 240:
        assert read(reader, frames.held_up("deed 5", size)) == "deed 5"


def test_most_poor_frames_are_read_and_none_wrongly(reader):
    held = reader.readings("held up", range(49), SMALL)
    others = [one for kind in frames.KINDS[1:] for one in reader.readings(kind, range(0, 49, 8), SMALL)]
    assert [one for one in held + others if one.is_wrong] == []
    # So few frames, and so small, vary too much for the 90% that the slow test asks.
    assert sum(one.read == one.shown for one in held) >= 0.85 * len(held)


@pytest.mark.slow
@pytest.mark.parametrize("kind", frames.KINDS)
def test_many_frames_of_every_size(reader, kind):
    readings = reader.readings(kind, range(1000, 1196))
    assert [one for one in readings if one.is_wrong] == []
    if kind == "held up":
        assert sum(one.read == one.shown for one in readings) >= 0.9 * len(readings)
