"""Large text: every screen of the gallery and of the scenarios, page by page, against the usual size."""

import re

import pytest
from helpers import ROOT, START, assert_legible

from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.view import Text
from tapbank.ui import fonts, lang, measure
from tapbank.ui.large.font import LARGE

LARGE_ON = "choose settings text large;"
# Each page's texts, and then those of the same screen in the usual size
BOTH_SIZES = """
from tapbank.ui import display
ui, large, result = unit.ui, unit.ui.large, []
for large._page in range(large._count):
    display.draw(loop.canvas, ui)
    result.append(loop.canvas.texts)
ui.large = None
display.draw(loop.canvas, ui)
result.append(loop.canvas.texts)
ui.large = large
large.start()
loop._show()
"""


def height(font, letter):
    start, end = (int.from_bytes(font[at : at + 2], "little") for at in (2 * ord(letter) - 60, 2 * ord(letter) - 58))
    rows = 0
    for at in range(start, end, font[2]):
        rows |= int.from_bytes(font[at : at + font[2]], "little")
    return len(f"{rows:b}".strip("0"))


def test_its_capitals_and_digits_are_9_pixels_high_and_it_has_every_letter():
    assert {min(height(font, letter) for letter in "M0") >= 9 for font in (LARGE, fonts.BOLD, fonts.BIG)} == {True}
    assert min(height(LARGE, letter) for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") == 9
    letters = map(chr, range(32, 256))
    assert [letter for letter in letters if measure.can_draw(letter) and not measure.can_draw(letter, LARGE)] == []


def words_of(texts):
    return {word for text in texts for word in re.findall(r"[^\W_]+(?![\w.])", text[0] + " ")}


@pytest.mark.parametrize("code", lang.codes())
@pytest.mark.parametrize("script", ["banking", "guided", "house-rules", "setup", "slips", "bridge", "family"])
def test_every_screen_has_only_large_letters_and_loses_no_word(new_unit, code, script):
    one = new_unit(f"choose settings language {code}; {LARGE_ON}")
    for line in parser.parse((ROOT / "docs" / "pictures" / f"{script}.tap").read_bytes(), script):
        if line.text.startswith(("screenshot", "expect")):
            continue
        runner.run(one.player, [line], script)
        if not (view := one.unit.view()):
            continue
        *pages, usual = one.probe(BOTH_SIZES)
        for page in pages:
            assert_legible([Text(*text) for text in page])
            assert min((text[4] for text in page), default=99) >= LARGE[0], (line.text, page)
        if not (view.menu or view.refusing or view.moving):
            # The bank and a house that comes off are put in other words.
            lost = words_of(usual) - words_of(text for page in pages for text in page) - {"Bank", "off"}
            assert not lost, (line.text, pages)


def test_the_amount_and_the_next_step_come_first_and_time_turns_to_the_rest(new_unit, runtime):
    one = new_unit(
        f"{LARGE_ON} {START}; tap deed 16; tap car; tap deed 16; tap boat; power off; power on", runtime=runtime
    )
    assert one.view.lines() == ["Boat pays Car rent", "M200", "Put its house on level 2"]
    one.run('wait 4500ms; expect screen "Boat M1,300 Car M1,440 16 Coventry Street"; wait 3500ms; expect screen "M200"')
    one.run('wait 4s; press back; press ok; expect screen "M200"; choose settings text normal; press ok')
    assert "M1,300 M1,440" in one.screen


@pytest.mark.parametrize("name", ["whole-game", "guided", "bridge-race", "slips/put-it-right"])
def test_a_script_plays_the_same(new_unit, name):
    lines = (ROOT / "scenarios" / f"{name}.tap").read_text().splitlines()
    new_unit(LARGE_ON + ";".join(line.partition("#")[0] for line in lines if not line.startswith("expect screen")))


@pytest.mark.parametrize("size", ["normal", "large"])
def test_a_guided_rent_shows_the_payer_as_plainly_as_the_owner(new_unit, size):
    def corners(first, second):
        one = new_unit(f"choose settings text {size}; choose guided; tap {first}; tap {second}; press ok")
        pixels = one.run(f"roll 1 2; tap {first}; roll 1 2").unit.pixels()
        return [[pixels[page * 128 + x :][:15] for page in (2, 3)] for x in (0, 112)]

    payer, owner = corners("car", "boat")
    assert corners("boat", "car") == [owner, payer] and payer != owner


def test_the_graph_spans_what_the_players_really_had(new_unit):
    one = new_unit(START + "; press down; tap car; choose location; tap boat; choose end-game" + "; press ok" * 3)
    assert {"M1,700", "M1,400"} <= {text.text for text in one.view.texts}
    pixels = one.unit.pixels()
    lit = [y for y in range(13, 50) if any(pixels[y // 8 * 128 + x] >> y % 8 & 1 for x in range(40, 100))]
    assert lit[0] <= 14 and lit[-1] >= 47


def test_a_long_word_is_split_so_that_each_piece_stays_large(new_unit):
    word = "W" * 12 + "i" * 20
    one = new_unit(LARGE_ON)
    one.probe(f"unit.ui.notify('', '{word}'); loop._show(); result = 0")
    assert word in one.screen.replace("- ", "")
    assert {text.ascent for text in one.view.texts} == {LARGE[0]}


def test_the_bid_stays_in_sight_while_an_auction_turns_its_pages(new_unit):
    one = new_unit(f"{LARGE_ON} choose guided; {START}; roll 1 2; press ok")
    *pages, _ = one.probe(BOTH_SIZES)
    assert [{"2 Whitechapel Road", "M0"} <= {text[0] for text in page} for page in pages] == [True, True]


def test_a_title_that_goes_on_over_the_page_is_marked(new_unit):
    one = new_unit(f"{LARGE_ON} tap car; tap helicopter; press ok; tap deed 1; press ok; press ok; wait 11s")
    assert one.run("tap helicopter").view.lines()[0] == "Helicopter wins the..."
    one.run('wait 4500ms; expect screen "Helicopter wins the auction"')
