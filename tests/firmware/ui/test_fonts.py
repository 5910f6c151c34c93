"""What makes a letter malformed, as far as it can be told without eyes."""

import string
import unicodedata

import font_roboto
import pytest
from fontTools.ttLib import TTFont

from tapbank import fast
from tapbank.host_sim import letters
from tapbank.tools.dev import fonts as maker
from tapbank.ui import fonts, measure
from tapbank.ui.large.font import LARGE

FOR_STREETS = pytest.mark.parametrize("font", [fonts.SMALL, fonts.NORMAL, LARGE], ids=["small", "normal", "large"])
ALPHABETS = {
    "Polish": "ąćęłńóśźż",
    "Czech and Slovak": "áäčďéěíĺľňóôŕřšťúůýž",
    "Hungarian": "áéíóöőúüű",
    "Romanian": "ăâîșț",
    "Croatian": "čćđšž",
    "Baltic": "āąčēęėģīįķļņšūųžõ",
    "Sami": "áâčđǧǥǩŋõšŧžʒǯåäö",
    "Turkish and Azeri": "çəğöşü",
    "Maltese": "ċġħż",
    "Welsh": "ŵŷẁẃẅỳ",
    "Nordic and French": "æøåðþœ",
    "Greek": "αβγδεζηθικλμνξοπρστυφχψωάέήίόύώϊϋ",
    "Cyrillic": "абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюяѝ",
}


@pytest.fixture(autouse=True)
def _no_letters_afterwards():
    yield
    fast.LETTERS[0] = fast.NO_LETTERS


def ink(text, font):
    fast.LETTERS[0] = letters.pack(text) or fast.NO_LETTERS
    frame, data = bytearray(1024), text.encode()
    end = fast.run_text(frame, font, data, len(data), 0, 0)
    return frozenset((x, y) for x in range(end) for y in range(24) if frame[y // 8 * 128 + x] >> y % 8 & 1)


def pieces(pixels):
    left, count = set(pixels), 0
    while left:
        count, edge = count + 1, [left.pop()]
        for x, y in edge:
            near = left & {(x + right, y + down) for right in (-1, 0, 1) for down in (-1, 0, 1)}
            left -= near
            edge += near
    return count


@FOR_STREETS
def test_the_slash_of_an_o_stays_with_its_letter(font):
    """Where it stuck out at the side, "kjøp" read as "kjø'p"."""
    slashed, plain = ink("ø", font), ink("o", font)
    assert measure.width("ø", font) <= 5 and pieces(slashed) == 1
    assert min(y for _, y in plain) - min(y for _, y in slashed) in (0, 1)
    assert {(4 - x, min(y for _, y in slashed) + max(y for _, y in slashed) - y) for x, y in slashed} == slashed


@FOR_STREETS
def test_plain_letters_are_whole_and_stand_on_the_line(font):
    further = "ÆØÞÐßæøþłŁđħŋŧбвгджзклмнпцчшщъьэюяαβγδεζηθλμξπρσςφχψω"
    whole = set(string.ascii_letters + string.digits + further) - {"i", "j"}
    assert [letter for letter in whole if pieces(ink(letter, font)) != 1] == []
    assert [letter for letter in whole if font[0] - 1 not in {y for _, y in ink(letter, font)}] == []


@FOR_STREETS
def test_an_accented_capital_a_has_no_spike(font):
    for letter in "ÀÁÂÃÄÅ":
        rows = [{x for x, y in ink(letter, font) if y == row} for row in range(3, font[0])]
        assert sum(len(row) == 1 for row in rows) <= 1, letter


@FOR_STREETS
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_no_two_letters_of_an_alphabet_look_alike(font, alphabet):
    own = ALPHABETS[alphabet]
    plain = "" if alphabet in ("Greek", "Cyrillic") else string.ascii_lowercase
    for case in (own + plain + "ı" * (alphabet == "Turkish and Azeri"), (own + plain).upper()):
        seen = {ink("?", font): "?"}
        assert [(seen[shape], one) for one in case if seen.setdefault(shape := ink(one, font), one) != one] == []
    same_in_both_cases = {letter for letter in own if ink(letter, font) == ink(letter.upper(), font)}
    assert same_in_both_cases <= ({"í"} if font is fonts.SMALL else set())  # a wider Í could make a name too long


def test_every_letter_is_measured_as_it_is_drawn_and_can_be_printed():
    every = [letter for letter in map(chr, range(0x20, 0x2200)) if letters.can_draw(letter)]
    assert {unicodedata.name(letter).split()[0] for letter in every if letter > "\xff"} == {
        *("LATIN", "GREEK", "CYRILLIC", "NUMERO", "EURO")
    }
    for letter in every[190:]:
        fast.LETTERS[0] = packed = letters.pack(letter)
        assert letters.are_well_formed(packed) and letters.width(f"a{letter}") == measure.width(
            f"a{letter}", fonts.SMALL
        )
    for weight in ("Roboto", "RobotoBold"):
        assert set(map(ord, every)) <= set(TTFont(font_roboto.font_files[weight]).getBestCmap())


def test_a_letter_that_is_not_there_is_a_question_mark():
    fast.LETTERS[0] = letters.pack("Ж")
    assert {measure.width(letter, fonts.SMALL) for letter in "?Щ語😀\n"} == {measure.width("?", fonts.SMALL)}
    assert measure.width("Ж", fonts.BOLD) == measure.width("?", fonts.BOLD)


@pytest.mark.skipif(not (maker.SOURCE / "75dpi").exists(), reason="needs Debian's xfonts-75dpi")
def test_the_small_font_is_what_its_maker_makes():
    assert maker.convert(maker.FACES[0]) == fonts.SMALL
