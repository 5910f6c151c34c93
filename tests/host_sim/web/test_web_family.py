"""The page in a family's language and with its names, and players who come and go, in Chromium."""

import json
import re
import urllib.request

import pytest
from helpers import as_file
from pages import close_script, joining, play, resize, shared_tab, spilling, upload
from playwright.sync_api import expect

from tapbank.host_sim import language
from tapbank.money import editions

NORWEGIAN = "choose settings language no;"
RENT = f"choose rules pot done; choose guided; {joining(3)} roll 1 2; tap car; roll 1 2; tap helicopter;"
LISTEN = "window.spoken = []; speechSynthesis.speak = (utterance) => spoken.push(utterance.text);"
# Hidden ones too. A script's lines and its name are its author's.
TEXTS = """() => [...document.querySelectorAll("title, body *:not(noscript, #script-name, #script-lines *)")]
  .flatMap((one) => [
    ...[...one.childNodes].map((node) => node.nodeValue), one.getAttribute("aria-label"), one.getAttribute("title"),
  ]).filter((text) => text?.trim())"""
PROPER = "Tapbank Ultimate Banking Forbidden Bridge Esc Enter Shift English test.tap"


@pytest.fixture(scope="module")
def tab():
    with shared_tab(LISTEN) as shared:
        yield shared


@pytest.fixture
def page(tab):
    yield tab
    tab.evaluate("location.hash = ''")
    resize(tab, 1280, 720)
    close_script(tab)


def words_of(*texts):
    return set(re.findall(r"[^\W\d_]{2,}", " ".join(texts).lower()))


def english_on(page):
    """The texts with a word that is in no Norwegian text, and is no name."""
    known = words_of(PROPER, *language.texts("no").values(), *editions.names({}))
    texts = page.evaluate(TEXTS)
    assert len(texts) > 300
    return [text for text in texts if words_of(text) - known]


def on_scoreboard(page):
    page.click("#to-scoreboard")
    expect(page.locator("#everyone > li").first).to_be_visible()


def summary(page):
    with urllib.request.urlopen(page.url.partition("#")[0] + "game.json", timeout=60) as answer:
        return json.load(answer)


def test_the_page_turns_norwegian_with_the_unit_and_back(page):
    assert len(english_on(page)) > 100
    play(page, RENT + "place tag 04E1F0A1B2C301;" + NORWEGIAN)
    expect(page.locator("html")).to_have_attribute("lang", "no")
    expect(page.locator("[data-player=car] .cash")).to_have_text("M1 510")
    expect(page.locator("#lying button")).to_have_text("Ekstra 1")
    resize(page, 320, 568)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert not spilling(page, "header button, .keys button, .card, .corner")
    resize(page, 1280, 720)
    assert not spilling(page, ".card, .corner")
    on_scoreboard(page)
    expect(page.locator("#turn")).to_have_text("Båt sin tur")
    assert english_on(page) == []
    page.click("#to-table")
    close_script(page)
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.get_by_role("button", name="Car bank card")).to_be_visible()
    assert not re.search("[æøå]", " ".join(page.locator("main").all_inner_texts()))


def test_the_bridge_and_what_goes_wrong_are_norwegian_too(page):
    play(page, f"{NORWEGIAN} choose bridge; {joining(2)} roll 3 jewel; press back; roll 2 idol; press back; power off")
    page.reload()
    expect(page.locator("#dark")).to_have_text("Enheten er slått av.")
    assert '<html lang="no">' in page.request.get(page.url).text()
    upload(page, "# no commands", "1")
    expect(page.locator("#refusal p")).to_have_text("1 inneholder ingen kommandoer")
    on_scoreboard(page)
    expect(page.locator("#log")).to_contain_text("Bil kaster 3.")
    assert english_on(page) == []
    page.click("#to-table")
    upload(page, as_file(f"{NORWEGIAN} {joining(2)} expect cash car 7"))
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.click("[data-script=finish]")
    expect(page.locator("#script-state")).to_have_text("Linje 5: forventet «cash car 7», men fant «1500»")


def test_a_name_is_everywhere_and_is_only_text(page):
    play(page, 'name car "<b>{0}$&"; name helicopter "BESTEMOR";' + NORWEGIAN + RENT)
    for part in ("[data-card=car]", "[data-player=car] h3", "#receipts li:nth-child(1)", "#receipts li:nth-child(3)"):
        expect(page.locator(part)).to_contain_text("<b>{0}$&")
    expect(page.locator("#chart svg")).to_have_attribute("aria-label", re.compile("BESTEMOR fra M1 500 til M1 430"))
    assert "eies av <b>{0}$&, leienivå 2" in page.locator('[data-card="deed 2"]').get_attribute("aria-label")
    assert not spilling(page, ".bank")
    assert [(one["card"], one["name"]) for one in summary(page)["players"]] == [
        ("car", "<b>{0}$&"), ("helicopter", "BESTEMOR"), ("boat", "Båt")
    ]  # fmt: skip
    on_scoreboard(page)
    expect(page.locator("#everyone h2")).to_have_text(["<b>{0}$&", "BESTEMOR", "Båt"])
    assert not re.search(r"\b(Bil|Helikopter)\b", " ".join(page.evaluate(TEXTS)))
    page.click("#speak")
    page.evaluate("location.hash = ''")
    page.click('[data-button="ok"]')
    page.wait_for_function("() => spoken.some((words) => words.startsWith('Båt kaster'))")


def test_the_chart_follows_those_who_join_and_leave_until_one_is_left(page):
    leave = "choose leave; tap {}; press ok;".format
    play(page, f"{joining(2)} tap deed 1; tap car; choose join; tap jet; {leave('car')} {leave('helicopter')}")
    expect(page.locator("[data-player]")).to_have_count(1)
    told = "Car from M1,500 to M1,500; Helicopter from M1,500 to M1,500; Jet from M1,500 to M1,500"
    expect(page.locator("#chart svg")).to_have_attribute("aria-label", told)
    lines = page.locator("#chart [data-line] .edge").evaluate_all("(all) => all.map((one) => one.points.length)")
    assert lines == [3, 4, 3]
    expect(page.locator("#chart .gone")).to_have_count(2)
    on_scoreboard(page)
    expect(page.locator("#turn")).to_have_text("Jet wins!")


def test_own_dice_show_the_sum_and_no_invented_faces(page):
    play(page, f"choose own-dice; {joining(2)} roll 1 5")
    expect(page.locator("#board .thrown")).to_have_text("6")
    expect(page.locator("#board .die")).to_have_count(0)
