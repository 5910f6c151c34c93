"""The page in a real Chromium, against a real `tapbank web`."""

import contextlib
import math
import re

import chromium
import pytest
from browsers import Served, replay
from pages import cash, click, finish, screen, upload
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tapbank.host_sim import pictures
from tapbank.tools.dev import page_picture
from tapbank.tools.edition import model

DESKTOP, PHONE = {"width": 1440, "height": 1000}, {"width": 360, "height": 740}


@pytest.fixture
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture
def serve():
    with contextlib.ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(Served(*arguments, **options))


@pytest.fixture
def visit(browser):
    """Opens a tab. No tab may throw an error, break the content policy, or ask another site for anything."""
    wrongs = []

    def open_tab(served, viewport=DESKTOP, before="", **options):
        page = browser.new_page(viewport=viewport, **options)
        page.on("pageerror", lambda error: wrongs.append(error))
        page.on("console", lambda message: "Content Security" in message.text and wrongs.append(message.text))
        page.on("request", lambda request: served.url in request.url or wrongs.append(request.url))
        page.add_init_script(before)
        page.goto(served.link)
        expect(page.locator("#screen")).not_to_be_empty()
        return page

    yield open_tab
    assert not wrongs


def saved(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as script").click()
    assert download.value.suggested_filename.endswith(".tap")
    return download.value.path().read_text(encoding="utf-8")


@pytest.mark.slow
def test_an_evening_and_its_replay(serve, visit, tmp_path):
    served = serve()
    page = visit(served)
    click(page, "car, boat, ok, deed 22, car")
    cash(page, "car").to_have_text("M1,100")
    expect(page.locator("[data-player=car] li")).to_have_text("22Mayfairlevel 1")
    click(page, "deed 22, boat")
    cash(page, "boat").to_have_text("M1,200")
    expect(page.locator("#receipts li").first).to_contain_text("Boat pays Car rent M300")
    expect(page.locator("[data-player=car] li")).to_contain_text("level 2")
    chart = page.locator("#wealth").get_by_role("img")
    expect(chart).to_have_attribute("aria-label", "Car from M1,500 to M1,800; Boat from M1,500 to M1,200")

    click(page, "deed 5, ok, ok, ok, ok")
    screen(page).to_contain_text("Sold!")
    click(page, "boat")
    expect(page.locator("#receipts li").first).to_contain_text("Boat wins the auction M60")

    click(page, "deed 1")
    page.get_by_role("switch", name="Power").click()
    screen(page).to_have_text("The unit is off.")
    page.get_by_role("switch", name="Power").click()
    screen(page).to_contain_text("1,140")

    page.reload()
    cash(page, "boat").to_have_text("M1,140")
    second = visit(served)
    expect(second.locator("#receipts li")).to_have_count(4)
    click(second, "down, car")
    cash(page, "car").to_have_text("M1,600")
    expect(second.locator("#receipts li")).to_have_count(5)
    click(page, "down, down, down, down, ok, ok")
    expect(second.locator("#receipts li")).to_have_count(4)
    cash(second, "car").to_have_text("M1,400")

    script = saved(page)
    assert {"expect cash boat 1140", "expect deed 22 car 2", "expect deed 5 boat 1"} <= set(script.splitlines())
    replay(script, tmp_path)


@pytest.mark.slow
def test_a_killed_server_loses_nothing_and_the_open_page_carries_on(serve, visit, tmp_path):
    first = serve("--flash", tmp_path / "evening")
    page = visit(first)
    click(page, "cat, duck, ok, deed 3, duck")
    cash(page, "duck").to_have_text("M1,400")
    first.process.kill()
    expect(page.locator("#connection")).to_contain_text("lost")
    serve("--flash", tmp_path / "evening", "--port", first.port)
    expect(page.locator("#connection")).to_be_empty()
    click(page, "deed 3, cat")
    cash(page, "duck").to_have_text("M1,480")
    expect(page.locator("#receipts li")).to_have_count(3)

    script = saved(page)
    with page.expect_download() as download:
        page.get_by_role("link", name="the starting flash").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    assert "expect cash duck 1480" in script
    replay(script, tmp_path)
    finish(page, script)


COUNT_PITCHES = """
window.pitches = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (value, at) { pitches.push(value); return set.call(this, value, at); };
"""
LIT_PIXELS = """() => {
  const { data } = document.querySelector("#oled").getContext("2d").getImageData(0, 0, 128, 64);
  return Array.from({ length: 128 * 64 }, (_, at) => data[4 * at + 3] > 0);
}"""


@pytest.mark.slow
def test_pixels_keys_dragging_faults_and_sound(serve, visit, new_unit, tmp_path):
    page = visit(serve(), before=COUNT_PITCHES)
    pixels = new_unit().unit.pixels()
    assert page.evaluate(LIT_PIXELS) == [pictures.is_lit(pixels, x, y) for y in range(64) for x in range(128)]
    assert page.get_by_role("button").count() == page.get_by_role("button", name=re.compile(r"\w")).count() > 53

    page.locator("[data-card=car]").press("Enter")
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    page.locator("[data-button=ok]").press("Enter")
    cash(page, "helicopter").to_have_text("M1,500")
    page.keyboard.press("ArrowDown")
    page.locator("[data-card=car]").press("Shift+Enter")
    cash(page, "car").to_have_text("M1,700")
    page.get_by_role("button", name="Lift Car off the reader").press("Enter")
    assert 2637 in page.evaluate("pitches")

    page.drag_and_drop('[data-card="deed 12"]', "#reader")
    screen(page).to_contain_text("Strand")
    click(page, "helicopter")
    cash(page, "helicopter").to_have_text("M1,280")
    expect(page.locator("#lying button")).to_have_text(["Strand"])

    page.get_by_role("button", name="Unplug the OLED").click()
    screen(page).to_have_text("The OLED is unplugged.")
    assert not any(page.evaluate(LIT_PIXELS))
    page.get_by_role("button", name="Mend everything").click()
    screen(page).to_contain_text("Strand")
    script = saved(page)
    assert (script.count("press ok") + script.count("hold ok"), script.count("place deed 12")) == (1, 1)
    replay(script, tmp_path)


@pytest.mark.slow
def test_a_script_plays_step_by_step_and_the_game_waits(serve, visit, tmp_path):
    page = visit(serve(cwd=tmp_path))
    click(page, "hat, dog, ok")
    cash(page, "hat").to_have_text("M1,500")
    upload(page, "tap car\ntap bote\n", "<i>typo.tap")
    expect(page.locator("#refusal")).to_contain_text("<i>typo.tap:2: 'bote' is not a card; did you mean 'boat'?")

    upload(
        page, f"tap car\ntap boat\npress ok\nscreenshot here.png\nscreenshot {tmp_path}/there.png\nexpect cash car 7"
    )
    for _ in range(3):
        expect(page.locator("#standings")).to_be_hidden()
        before = page.locator("[aria-current]").inner_text()
        page.get_by_role("button", name="Step").click()
        expect(page.locator("[aria-current]")).not_to_have_text(before)
    cash(page, "car").to_have_text("M1,500")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator("#script-state")).to_have_text("Line 6: expected cash car 7, found 1500")
    assert not list(tmp_path.iterdir())

    finish(page, "tap car\ntap boat\npress ok\n" + "press down\ntap car\n" * 45)
    expect(page.locator("#receipts li").first).to_contain_text("46")
    if page.locator("#earlier").is_visible():  # otherwise the tab has seen them all go by
        page.click("#earlier")
    expect(page.locator("#receipts li")).to_have_count(46)
    page.reload()
    expect(page.locator("#receipts li")).to_have_count(30)
    page.get_by_role("button", name="Show earlier receipts").click()
    expect(page.locator("#receipts li").last).to_contain_text("The game starts")
    page.get_by_role("button", name="Back to the game").click()
    cash(page, "hat").to_have_text("M1,500")


def test_guided_play_on_a_phone_with_names_that_look_like_markup(serve, visit, tmp_path):
    name = "<b>A&amp;B</b>"
    edition = tmp_path / "our town.csv"
    edition.write_bytes(model.published().as_csv().replace(b"Whitechapel Road,60", name.encode() + b",75"))
    page = visit(serve("--edition", edition), PHONE, has_touch=True, is_mobile=True)
    expect(page.locator('[data-card="deed 2"]')).to_contain_text(f"{name} M75")
    expect(page.locator("#board")).to_be_hidden()
    finish(page, "choose guided\ntap car\ntap boat\npress ok\nroll 1 2\n")
    page.tap("[data-card=car]")
    cash(page, "car").to_have_text("M1,425")
    expect(page.locator("#receipts li").first).to_contain_text(name)
    expect(page.locator("#board .space")).to_have_count(36)
    space = page.locator('[data-space="3"]')
    expect(space).to_have_attribute("aria-label", f"{name}, Car's house at level 1, Car is here")
    expect(space.locator(".house, .badge")).to_have_count(2)
    page.tap("[data-button=ok]")
    expect(page.locator("#receipts li").first).to_contain_text("Boat rolls")

    page.tap("[data-tab=events]")
    page.locator('[data-card="event total-gridlock"]').scroll_into_view_if_needed()
    expect(page.locator("#oled")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    page.tap("[data-tab=more]")
    replay(saved(page), tmp_path)


@pytest.mark.slow
def test_the_picture_for_the_readme(tmp_path):
    with sync_playwright() as playwright:
        chromium.launch(playwright).close()
    page_picture.write(tmp_path / "page.png", tmp_path / "scoreboard.png")
    picture = Image.open(tmp_path / "page.png").convert("RGB")
    assert picture.width == 1440 and (tmp_path / "page.png").stat().st_size < 300_000
    assert sum(count for count, colour in picture.getcolors() if math.dist(colour, pictures.LIT) < 10) > 5000
    assert Image.open(tmp_path / "scoreboard.png").size == (1280, 720)


@pytest.mark.slow
def test_a_turn_of_forbidden_bridge(serve, visit, tmp_path):
    page = visit(serve())
    finish(page, "choose bridge\ntap car\ntap boat\npress ok\nroll 3 jewel\n")
    expect(page.locator("#standings-title")).to_have_text("Forbidden Bridge")
    expect(page.locator("[data-player=car]")).to_contain_text("River 4")
    expect(page.locator("[data-player=boat] .mark")).to_have_text("To move")
    for part in ("#deeds", "#history", "#wealth"):
        expect(page.locator(part)).to_be_hidden()
    click(page, "ok")
    expect(page.locator("[data-player=boat]")).not_to_contain_text("Start")
    script = saved(page)
    assert "expect at car river 4" in script
    replay(script, tmp_path)
