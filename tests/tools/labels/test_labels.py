import io
import itertools
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest
from fpdf.fonts import CORE_FONTS_CHARWIDTHS
from helpers import ROOT
from pypdf import PdfReader
from pypdf.generic import ContentStream

from tapbank import cards
from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENT_CARDS, EVENTS
from tapbank.host_sim import colours
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.banking import faces
from tapbank.host_sim.games.banking.printed.board import board as drawn_board
from tapbank.host_sim.games.money.faces import GROUP_COLOURS
from tapbank.money.rules import streets
from tapbank.money.rules.streets import deed_card
from tapbank.money.views.titles import DEED_NAME_WIDTH
from tapbank.tools.edition import model, reader
from tapbank.tools.labels import names as family_names
from tapbank.tools.labels import pages
from tapbank.ui import fonts, measure

MM = 72 / 25.4
WIDTH, HEIGHT = 53.98, 85.6


def printed(data):
    """Each card's lines as (text, left, top, right, bottom), in millimetres from the card's corner."""
    found = defaultdict(list)
    for number, page in enumerate(PdfReader(io.BytesIO(data)).pages):
        for operands, operator in ContentStream(page.get_contents(), None, "bytes").operations:
            if operator == b"Tf":
                bold = "Bold" in page["/Resources"]["/Font"][operands[0]]["/BaseFont"]
                widths, size = CORE_FONTS_CHARWIDTHS["helveticaB" if bold else "helvetica"], operands[1] / MM
            elif operator == b"Td":
                column, x = divmod((operands[0] - page.mediabox.width / 2) / MM + 1.5 * WIDTH, WIDTH)
                row, y = divmod((page.mediabox.height / 2 - operands[1]) / MM + 1.5 * HEIGHT, HEIGHT)
            elif operator == b"Tj":
                line = bytes(operands[0]).decode("latin-1")
                right = x + sum(widths[character] for character in line) * size / 1000
                found[int(9 * number + 3 * row + column)].append((line, x, y - 0.9 * size, right, y + 0.22 * size))
    return found


def words(lines):
    return " ".join(line[0] for line in lines)


def longest(unit):
    name = unit
    while measure.width(name + unit, fonts.SMALL) <= DEED_NAME_WIDTH:
        name += unit
    return name.strip()


def labels(*arguments):
    command = [Path(sys.executable).with_name("tapbank"), "labels", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_every_card_has_its_face():
    edition = model.published("no")
    faces_printed = printed(pages.document(edition, "a4", parts=["cards"]))
    for card, token in enumerate(cards.TOKENS):
        assert token.capitalize() in words(faces_printed[card])
    for deed in board.DEEDS:
        face = words(faces_printed[deed_card(deed)])
        assert face.startswith(f"{deed} DEED {edition.names[deed - 1]} Price")
        assert [word for word in face.split("Price")[1].split() if word[0] == "M"] == [
            f"M{amount:,}" for amount in board.PRICES[deed - 1]
        ]
    for card, (_, title, effect) in enumerate(EVENTS, EVENT_CARDS[0]):
        assert title in words(faces_printed[card]) and faces.long_effect(effect) in words(faces_printed[card])


def test_the_longest_names_and_amounts_stay_in_their_places():
    units = ("W", "m", "i", "I", "L", "T", "@", "Å", "Æ", "u ", "Wm ", "|", "(", "\\", "ru-", "Long Lane ")
    names = (*map(longest, units), *model.published().names[:6])
    faces_printed = printed(pages.document(model.Edition(names, ((60000,) * 6,) * 22), "letter", parts=["cards"]))
    assert sorted(faces_printed) == list(range(8 + 22 + 23 + 1))
    for lines in faces_printed.values():
        for line, left, top, right, bottom in lines:
            assert left > 4 and right < WIDTH - 4 and top > 4 and bottom < HEIGHT - 4, line
        for a, b in itertools.combinations(lines, 2):
            assert a[3] <= b[1] or b[3] <= a[1] or a[4] <= b[2] or b[4] <= a[2], (a, b)
    for deed, name in enumerate(names, 1):
        in_band = [line for line in faces_printed[deed_card(deed)] if line[2] > 13 and line[4] < 29.5]
        assert words(in_band).replace(" ", "") == name.replace(" ", "")


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (216, 279))])
def test_the_command_prints_an_edition_on_either_paper(tmp_path, paper, size):
    edition = tmp_path / "family.csv"
    edition.write_bytes(model.published().as_csv().replace(b"Mayfair,400", b"Granny's,999"))
    assert labels(tmp_path / "cards.pdf", "--paper", paper, "--edition", edition).returncode == 0
    sheets = PdfReader(tmp_path / "cards.pdf").pages
    assert [(round(sheet.mediabox.width / MM), round(sheet.mediabox.height / MM)) for sheet in sheets] == [size] * 18
    assert "Granny's Price M999" in words(printed((tmp_path / "cards.pdf").read_bytes())[deed_card(22)])


@pytest.mark.parametrize(
    ("file", "options", "cause"),
    [
        ("family.csv", [], "must end in .pdf"),
        ("cards.pdf", ["--paper", "a3"], "a4 or letter"),
        ("cards.pdf", ["--names", "se"], "uk, us, no"),
        ("cards.pdf", ["--names", "us", "--edition", "family.csv"], "give one"),
        ("cards.pdf", ["--language", "sv"], "en or no"),
        ("cards.pdf", ["--parts", "cards,dice"], "cards, backs, board"),
    ],
)
def test_mistakes_leave_the_file_alone(tmp_path, file, options, cause):
    (tmp_path / file).write_text("ours")
    result = labels(tmp_path / file, *options)
    assert (result.returncode, (tmp_path / file).read_text()) == (2, "ours") and cause in result.stderr


def test_faces_cover_every_token_group_and_effect():
    assert tuple(colours.TOKEN_COLOURS) == cards.TOKENS
    assert tuple(GROUP_COLOURS) == streets.GROUP_NAMES
    assert set(faces.LONG_EFFECT_TEXT) == {effect for _, _, effect in EVENTS}


def page_texts(data):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(data)).pages]


def test_each_back_is_behind_its_face_and_the_events_are_alike():
    found = printed(pages.document(model.published(), "a4", parts=["cards", "backs"], duplex=True))

    def back(card):
        page, place = divmod(card, 9)
        return words(found[18 * page + 9 + place // 3 * 3 + 2 - place % 3])

    assert "Car" in words(found[0]) and "Car" in back(0)
    assert all(back(deed_card(deed)).startswith(f"DEED {deed} ") for deed in board.DEEDS)
    assert {back(card) for card in EVENT_CARDS} == {"EVENT NFC sticker TAPBANK"}


def test_the_spaces_go_clockwise_edge_to_edge_and_no_cut_crosses_one():
    edition = model.published()
    drawn = drawn_board(edition.names, edition.prices)
    boxes = []
    for (x, y, width, height), degrees, _ in drawn.pieces[: len(board.SPACES)]:
        across, down = (height, width) if degrees % 180 else (width, height)
        left, top = x + (width - across) / 2, y + (height - down) / 2
        boxes.append((left, top, left + across, top + down))
    assert boxes[0][2:] == (drawn.across[-1], drawn.down[-1]) and boxes[1][2] == boxes[0][0]
    for a, b in zip(boxes, boxes[1:] + boxes[:1], strict=True):
        assert sorted((min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1]))) == [0, 67.5]
        assert not any(a[0] < x < a[2] for x in drawn.across) and not any(a[1] < y < a[3] for y in drawn.down)


def test_a_norwegian_family_prints_a_ukrainian_box():
    edition = reader.read(ROOT / "tests" / "data" / "editions" / "ukrainian.csv")
    texts = page_texts(pages.document(edition, "letter", "no", family_names.by_token(["Car=Åse", "jet={nb}(\\"])))
    cards_text, board_text = " ".join(texts[:6]), " ".join(texts[12:])
    for word in ("Åse", "{nb}(\\", "Båt", "M1 600", "Будівельний бум", "Dagens kupp", "Betal M50", *edition.names):
        assert word in cards_text
    assert [word for word in ("Bil", "Tap ", "Price", "Boom") if word in " ".join(texts)] == []
    squeezed = board_text.replace(" ", "")
    assert [squeezed.count("12345" + name.replace(" ", "")) for name in edition.names] == [1] * 22
    assert "Gratisparkering" in squeezed


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (["Åse"], "CARD=NAME"),
        (["bil=Åse"], "one of car"),
        (["car=A", "car=B"], "twice"),
        (["car=Łucja"], "'Ł'"),
        (["car=Alexandra"], "may have 8 letters"),
        (['car=A"B'], "cannot have '\"'"),
        (["car=£5"], "'£'"),
    ],
)
def test_bad_names_for_bank_cards(given, cause):
    with pytest.raises(UserError, match=cause):
        family_names.by_token(given)
