"""Each text exists in each language, has its glyphs, and fits its place with the longest names and amounts."""

import ast
import re

import host_texts
import pytest
from helpers import ROOT, START

from boards import firmware_for
from tapbank import cards
from tapbank.app import games
from tapbank.banking.rules.cards import EVENTS
from tapbank.money.editions import NAMES
from tapbank.money.rules import streets
from tapbank.tools.device import build, texts
from tapbank.ui import fonts, lang, measure, text

OTHERS = lang.codes()[1:]
# The widest name that an edition may have, and the largest amounts
WIDEST = next("W" * 12 + "i" * n for n in range(40, 0, -1) if measure.width("W" * 12 + "i" * n, fonts.SMALL) <= 115)
EXTREME = {"own_edition": f"NAMES = {(WIDEST,) * 22}\nPRICES = {((10,) + (60000,) * 5,) * 21 + ((60000,) * 6,)}"}


def whole(code):
    return {english: own for section, english, own in lang.lines(code) if section}


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_text_where_it_is_needed_and_no_other(code):
    sections, needed = {}, texts.by_section()
    for section, english, _ in lang.lines(code):
        sections.setdefault(section, []).append(english)
    assert sections.pop("") == ["English", "1,500"]
    for name, wanted in host_texts.by_section().items():
        assert sorted(sections.pop(name, [])) == sorted(wanted)
    always = set(games.texts(games.GAMES[0])).intersection(*map(games.texts, games.GAMES))
    assert set(sections) == set(needed) == {name for game in games.GAMES for name in games.texts(game)}
    assert [name for name in sections if not set(sections[name]) <= set(needed[name])] == []
    for game in games.GAMES:
        in_memory = {english for name in games.texts(game) for english in sections[name]}
        assert [
            english for name in (*always, *game.texts) for english in needed[name] if english not in in_memory
        ] == []
    translated = whole(code)
    for english, own in translated.items():
        assert sorted(re.findall(r"{\d}", own)) == sorted(re.findall(r"{\d}", english)), english


@pytest.mark.parametrize("code", lang.codes())
def test_a_language_gives_the_same_texts_from_its_file_and_from_the_build(new_unit, code):
    english, translated = texts.english(), whole(code)
    wanted = [translated.get(one, one) for one in english]
    from_file = lang.Texts(code, texts.by_section())
    assert [from_file.get(one) for one in english] == wanted
    one, tr = new_unit(_in(code), built=firmware_for()), build.linked().globals["tr"]
    start = f"from {build.built_name('app_main_loop')} import {tr} as tr"
    start += f"; ALL_TEXT = {list(texts.packed_texts(english)[0].values())}"
    parts = (one.probe(f"{start}; result = list(map(tr, ALL_TEXT[{at}:][:100]))") for at in range(0, len(english), 100))
    assert [text for part in parts for text in part] == wanted


def test_the_build_leaves_no_text_in_english():
    sources = [source for name, source in build.firmware_sources().items() if "language_" not in name]
    left = {node.value for source in sources for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)}
    also_ids = {"off", "mortgaged", "nothing", *streets.GROUP_NAMES}
    assert left & set(texts.english()) <= also_ids


@pytest.mark.parametrize("code", lang.codes())
def test_every_letter_has_a_glyph(code):
    name, thousands, translated = lang.name(code), lang.Texts(code, ()).thousands, whole(code)
    on_the_unit = [translated.get(english, english) for english in texts.english()]
    used = "".join([name, thousands, *on_the_unit, *texts.english(), *NAMES.values(), *(e[1] for e in EVENTS)])
    for font in (fonts.SMALL, fonts.NORMAL):
        assert [letter for letter in set(used) - {"\n"} if not measure.can_draw(letter, font)] == []
    in_bold = "".join(translated.get(word, word) for word in (*text.TOKEN_TEXT, "Deed {0}")).replace("{0}", "")
    assert all(measure.can_draw(letter, fonts.BOLD) for letter in in_bold + thousands)
    assert measure.can_draw(thousands, fonts.BIG)


@pytest.mark.parametrize("font", ["SMALL", "NORMAL", "BOLD", "BIG"])
def test_every_font_has_the_norwegian_letters(font):
    assert all(measure.can_draw(letter, getattr(fonts, font)) for letter in "æøåÆØÅ")


def test_language_switches_at_once_and_is_saved(new_unit, runtime):
    one = new_unit(START + "; tap deed 1; tap car; choose settings language no", runtime=runtime)
    one.run('expect screen "M1 440"; expect screen "Båt"; press ok; expect screen "Bil kjøper"')
    one.run('power off; power on; expect screen "Bil kjøper"; choose settings language en; expect screen "M1,440"')


def test_the_first_screen_switches_language_and_still_takes_the_car(new_unit, runtime):
    from tapbank.host_sim.simulator import fresh_image

    one = new_unit(
        'press down; expect screen "Bil"; press up; expect screen "Car"; press up',
        image=fresh_image(True),
        runtime=runtime,
    )
    one.run('power off; power on; expect screen "Registrer kort 1 av 49"')
    one.run('tap car; expect accepted; expect screen "Helikopter"')


def _in(code):
    return "" if code == "en" else f"choose settings language {code};"


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("script", ["banking", "guided", "house-rules", "setup", "classic"])
def test_the_gallery_is_legible_in_each_language(new_unit, code, script):
    lines = (ROOT / "docs" / "pictures" / f"{script}.tap").read_text(encoding="utf-8").splitlines()
    one = new_unit(_in(code) + ";".join(line for line in lines if not line.startswith(("screenshot", "#"))))
    assert one.view.language == code


SHOW = """
from tapbank.banking.guided import rules, views
from tapbank.banking.rules import kinds
from tapbank.banking.views import receipts
from tapbank.banking.views import screens
from tapbank.money.views import titles
from tapbank.money.rules.transactions import ON_A_DEED, Note, Refusal
from tapbank.money.views import screens as shared
from tapbank.ui import display, text
play, ui, result = unit.play.banker, unit.ui, []
unsaved = False
def show(screen):
    ui.screen = screen
    display.draw(loop.canvas, ui, unsaved)
    result.append(loop.canvas.texts)
    ui.refusal = ""
def game(options=0):
    game = rules.GuidedGame(play.game.players, play.game.prices)
    game.options, game.cash, game.dice = options, [999999] * 8, (6, 6)
    for deed in range(1, 23):
        game.set_deed(deed, 1, 4)
    return game
pairs = [(1, other) for other in range(8) if other != 1] + [(3, 1)]
for kind in rules.KINDS:
    for player, other in pairs if "{1}" in kind.headline else pairs[:1]:
        for options in (0, 15) if kind in kinds.KINDS else (15,):
            before, after = game(options), game(options)
            after.set_deed(22, 1, 5)
            after.at[1] = 35
            after.minutes, after.starting_cash, after.go_money, after.auction_seconds = 120, 5000, 500, 30
            if kind.id in ("rent", "swap", "tax"):
                after.set_deed(21, 3, 4)
                after.set_deed(20, 15, 0)
                after.bonuses = 1
            note = Note(kind, player, 60000, 22 if kind.traits & ON_A_DEED else 0, other)
            if kind.traits & kinds.OF_AN_EVENT:
                note.event = 14
            receipt = (views.GuidedReceipt if options else receipts.UltimateReceipt)(note, before, after, play.names)
            receipt.again = kind.id in ("raise", "miss")
            for page in range(receipt.page_count()):
                screen = receipt.page(page)
                screen.badge = options and receipt.page_count() == page + 1 and b"#"
                show(screen)
for reason in REASONS:
    play.refuse(Refusal(reason, 1))
    show(screen)
rich = game()
for count in range(2, 9):
    for jail in (0, 1):
        rich.players, rich.jail = tuple(range(count)), [jail] * 8
        show(shared.home(rich, ""))
        show(shared.home(rich, text.tr("Pot {0}", text.money(9999)) + " · " + text.tr("{0} min left", 120)))
        show(shared.player_page(rich, play.names, 1))
        show(screens.deed_page(rich, play.names, 22, ""))
for event in range(23):
    request, hint = text.tr("Tap the second bank card"), text.tr("Back: cancel the Event")
    show(screens.event_page(play.names, event, titles.deed_title(play.names, 22), request, hint))
for ui.no_reader, unsaved in ((True, False), (False, True)):
    show(shared.home(rich, ""))
"""


SHOW_CLASSIC = """
from tapbank.classic.rules import kinds, state
from tapbank.classic.views import screens
from tapbank.money.rules.transactions import ON_A_DEED, Note
from tapbank.money.views import screens as shared
from tapbank.ui.screen import Screen, message
from tapbank.ui import display
from tapbank.money.views import standings
from tapbank.classic.views.receipts import ClassicReceipt
play, ui, result = unit.play.banker, unit.ui, []
unsaved = False
def show(screen):
    ui.screen = screen
    display.draw(loop.canvas, ui, unsaved)
    result.append(loop.canvas.texts)
def game(amount):
    game = state.Game(range(8))
    game.scale, game.options, game.cash, game.pot = 10000, 4, [amount] * 8, amount
    for deed in range(1, 29):
        game.set_deed(deed, 1, 0)
    return game
for amount in (999999, 9888888, 88888000, 888888888):
    for kind in kinds.KINDS:
        for falls in (False, True)[: 1 + (kind.flow == 1)]:
            before, after = game(amount), game(amount)
            after.set_deed(22, 1, 8)
            if "trade" in kind.id:
                before.set_deed(22, 3, 8)
            if falls:
                after.fallen = (1,)
                after.unseat(1)
            deed = 22 if kind.traits & (ON_A_DEED | kinds.BY_THE_OWNER) else 0
            for screen in ClassicReceipt(Note(kind, 1, amount, deed, 3), before, after, play.names).pages():
                show(screen)
    rich = game(amount)
    for deed, level in ((1, 0), (22, 4), (22, 5), (22, 8), (23, 0), (27, 0)):
        rich.set_deed(deed, 1, level)
        show(screens.deed_page(rich, play.names, deed, ""))
    for count in (1, 3, 9, 28):
        show(screens.debt(rich, play.names, 1, amount, count == 1))
        show(message("-", screens.trade_text(rich, play.names, 1, 3, range(1, count + 1), amount), "-"))
    for count in (2, 4, 5, 8):
        rich.players = tuple(range(count))
        show(shared.home(rich, ""))
        show(shared.home(rich, "-"))
    show(shared.player_page(rich, play.names, 1))
    show(Screen("-", "", standings.draw_standings, (0, 1), rich))
"""


@pytest.mark.parametrize("code", lang.codes())
@pytest.mark.parametrize(("lobby", "show"), [("", SHOW), ("choose classic;", SHOW_CLASSIC)], ids=["banking", "classic"])
def test_every_receipt_refusal_and_page_fits_with_the_longest_names_and_amounts(new_unit, code, lobby, show):
    from helpers import assert_legible

    from tapbank.host_sim.view import Text

    one = new_unit(_in(code) + lobby + "".join(f"tap {token};" for token in cards.TOKENS) + "press ok", modules=EXTREME)
    screens = one.probe(f"REASONS = {texts.english('Refusal')}\n{show}")
    assert len(screens) > 300
    faults = set()
    for shown in screens:
        try:
            assert_legible([Text(*item) for item in shown])
        except AssertionError as fault:
            faults.add(str(fault).splitlines()[0])
    assert sorted(faults) == []


@pytest.mark.parametrize("code", lang.codes())
def test_every_text_fits_a_line_or_is_a_sentence_that_fits_the_body(code):
    """The net under the screens that no other test draws."""
    translated = whole(code)
    for english in texts.english():
        own = translated.get(english, english)
        filled = re.sub(r"(GP)?{\d}", lambda found: "GP10" if found[1] else "22", own)
        if english.rstrip("}").endswith((".", "?")):
            assert len(measure.wrap(filled, fonts.SMALL, 114)) <= 4, own
        else:
            assert max(measure.width(line, fonts.SMALL) for line in filled.split("\n")) <= 128, own
