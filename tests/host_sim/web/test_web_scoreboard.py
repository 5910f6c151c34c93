"""The view for across the room, in Chromium."""

import json
import re

import pytest
from helpers import commands_of
from pages import joining, overlapping, play, resize, shared_tab, spilling
from playwright.sync_api import expect

from tapbank.host_sim.web import box
from tapbank.host_sim.web.reporter import Reporter

TELEVISIONS = [(1920, 1080), (1280, 720), (844, 390)]
PHONES = [(320, 568)]
# A headless Chromium has no voices, so the test listens where they would.
LISTEN = """
window.spoken = [];
speechSynthesis.speak = (utterance) => {
  if (utterance.text) spoken.push([utterance.lang, utterance.text]);
  utterance.onend?.();
};
"""
LONG_RECEIPT = ["Long"] + ["Northumberland Avenue, pink: house to level 5"] * 7
SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


@pytest.fixture(scope="module")
def page():
    with shared_tab(LISTEN) as tab:
        yield tab


class Watched:
    """A tab whose server the test plays, sending what `tapbank web --unit` would of this unit."""

    def __init__(self, tab, played):
        self.tab, self.played, self.asked = tab, played, []
        self._reporter, self._sockets = Reporter(played.unit), []
        tab.route_web_socket("**/socket", self._accept)

    def _accept(self, socket):
        self._sockets.append(socket)
        socket.on_message(self.asked.append)
        self.send(box=box.contents(), unit=link(False, "Looking for the unit."))

    def send(self, **parts):
        self._sockets[-1].send(json.dumps(parts))

    def run(self, commands):
        for command in commands_of(commands):
            self.played.run(command)
            self._reporter.keep_up()
        parts = {part: value for part, value in self._reporter.parts() if part != "screen"}
        self.send(**parts, unit=link(True))


def link(connected, message=""):
    return {"watching": True, "connected": connected, "message": message}


@pytest.fixture
def watched(page, new_unit):
    with page.context.new_page() as tab:
        watching = Watched(tab, new_unit())
        tab.goto(page.url.partition("#")[0])
        expect(tab.locator("#notice")).to_have_text("Looking for the unit.")
        yield watching
        assert not watching.asked


def check_sizes(screen, receipt_px=45):
    for width, height in TELEVISIONS + PHONES:
        resize(screen, width, height)
        wide, high = screen.evaluate(SIZE)
        assert wide == width and (high == height or (width, height) in PHONES)
        assert not spilling(screen, ".fitted, #everyone > li, #picture .middle, #picture"), width
        assert not overlapping(screen, "#turn, #latest, #everyone > li, #log, #picture > *"), width
    resize(screen, 1920, 1080)
    for selector, least in {"#turn": 50, "#latest strong": receipt_px, ".figure": 36, ".holdings": 18}.items():
        sizes = screen.locator(selector).evaluate_all("(all) => all.map((one) => getComputedStyle(one).fontSize)")
        assert min(float(size.removesuffix("px")) for size in sizes) >= least, selector


def heard(screen):
    """The first two sentences of each thing that has been said since the last time."""
    screen.wait_for_function("() => spoken.length")
    return [" ".join(re.split(r"(?<=\.) ", words)[:2]) for _, words in screen.evaluate("spoken.splice(0)")]


def test_a_guided_game_and_the_way_there_and_back(page):
    play(page, f"choose guided; {joining(2)} roll 1 2; tap car; roll 1 2; tap helicopter")
    page.get_by_role("button", name="Scoreboard").click()
    expect(page.locator("#unit")).to_be_hidden()
    expect(page.locator("#turn")).to_have_text("Car's turn")
    expect(page.locator("#latest strong")).to_have_text("Helicopter pays Car rent M70")
    expect(page.locator("#picture .whereabouts")).to_have_text("Car: Whitechapel Road")
    expect(page.locator("[data-standing=car]")).to_have_text("CarM1,5102 Whitechapel Road")
    expect(page.locator('#picture [data-space="3"] .house')).to_have_text("2")
    expect(page.locator("#picture .chart [data-line]")).to_have_count(2)
    check_sizes(page)
    page.reload()
    assert page.url.endswith("/#scoreboard")
    page.get_by_role("button", name="Back to the table").click()
    expect(page.locator("#unit")).to_be_visible()


def test_a_full_table_where_one_owns_every_deed(watched):
    screen = watched.tab
    purchases = "".join(f"tap deed {deed}; tap helicopter;" for deed in range(1, 23))
    watched.run(f"choose rules starting-cash 5000 pot done; {joining(8)} {purchases} wait 1s")
    expect(screen.locator("[data-standing=helicopter] .holding")).to_have_count(22)
    expect(screen.locator("[data-standing]")).to_have_count(8)
    expect(screen.locator("#picture .house")).to_have_count(22)
    expect(screen.locator("#picture .tokens .badge")).to_have_count(0)
    check_sizes(screen)
    assert not overlapping(screen, "#picture :is(.house, .chart, .pot)")
    watched.send(history={"book": -1, "wealth": None, "receipts": [{"index": 0, "player": 0, "lines": LONG_RECEIPT}]})
    expect(screen.locator("#latest")).to_contain_text("Long")
    assert not spilling(screen, "#latest")


def test_the_bridge_has_a_map_and_a_log_and_speaks_each_part_of_a_turn_once(watched):
    screen = watched.tab
    watched.run(f"choose bridge; {joining(4)} wait 1s")
    expect(screen.locator("[data-standing] .holdings")).to_have_text(["Start"] * 4)
    expect(screen.locator("#picture [data-place]")).to_have_count(33)
    assert not overlapping(screen, "#picture [data-explorer] .token")

    watched.run("roll 6 jewel;" + "roll 1 jewel;" * 3 + "roll 6 jewel; press back")
    expect(screen.locator("#latest")).to_contain_text("plank 4")
    screen.get_by_role("button", name="Speak").click()
    watched.run("roll 1 explorer; press back")
    assert heard(screen) == ["Helicopter rolls 1. Helicopter goes to river 3."]
    watched.run("choose push-car; press back")
    assert heard(screen) == ["Helicopter pushes Car!"]

    watched.run("shake car fall left; roll 2 idol; press back")
    expect(screen.locator("#latest")).to_contain_text("Boat rolls 2.The bridge shakes!Car falls off!")
    expect(screen.locator("#log li")).to_have_count(7)
    expect(screen.locator("#log li").nth(1)).to_have_text("Car rolls 6. Car goes to plank 4.")
    assert overlapping(screen, '[data-explorer=car], [data-place="left 4"] .pad')
    assert overlapping(screen, '[data-explorer=helicopter], [data-place="river 3"] .pad')
    check_sizes(screen)


def test_the_boxed_bridge_game_shows_its_dice(page):
    play(page, f"choose bridge; choose table; {joining(2)} roll 3 idol; roll 5 idol; roll 2 idol; wait 1s")
    page.get_by_role("button", name="Scoreboard").click()
    expect(page.locator("#picture").get_by_role("img")).to_have_attribute("aria-label", "A die showing 2")
    expect(page.locator("#latest")).to_contain_text("press the idol")
    expect(page.locator("#log li")).to_contain_text(["Helicopter rolls 5.", "Car rolls 3."])
    page.get_by_role("button", name="Back to the table").click()


def test_it_speaks_only_what_is_new_in_the_units_language(watched):
    screen = watched.tab
    screen.get_by_role("button", name="Speak").click()
    watched.run(f"{joining(2)} tap deed 1; tap car")
    watched.run("tap deed 2; tap helicopter")
    assert heard(screen) == ["Helicopter buys a deed 60. 2 Whitechapel Road."]
    watched.run("choose undo; press ok")
    watched.run("choose settings language no")
    watched.run("tap deed 1; tap helicopter")
    screen.wait_for_function("() => spoken.length")
    ((language, words),) = screen.evaluate("spoken.splice(0)")
    assert language == "nb" and "Helikopter" in words and " 70." in words

    watched.send(history={"book": -1, "receipts": []})
    watched.send(history={"book": -1, "receipts": [{"index": 0, "player": 0, "lines": ["Leie M1 500", "2 hus"]}]})
    assert heard(screen) == ["Leie 1500. 2 hus."]

    screen.get_by_role("button", name="Les høyt").click()
    watched.run("tap deed 22; tap car")
    expect(screen.locator("#latest")).to_contain_text("Mayfair")
    assert not screen.evaluate("spoken")


def test_a_real_unit_has_no_controls_and_keeps_its_game_without_the_cable(watched):
    screen, name = watched.tab, "<b>A&amp;B</b>"
    watched.run(f"{joining(4)} tap deed 1; tap car")
    watched.send(deeds=[{"name": name, "price": 60, "rents": [1, 2, 3, 4, 5]}] * 22)
    expect(screen.locator(".holding")).to_have_text(f"1 {name}")
    expect(screen.locator("#notice")).to_be_empty()
    expect(screen.get_by_role("button")).to_have_text(["Speak"])
    for key in ("ArrowDown", "ArrowRight", "Escape"):
        screen.keyboard.press(key)

    message = "The unit does not answer. <i>Check the cable</i>; the page catches up by itself once the unit is back."
    watched.send(unit=link(False, message))
    expect(screen.locator("#notice")).to_have_text(message)
    expect(screen.locator("[data-standing=car] .figure")).to_have_text("M1,440")
    check_sizes(screen, receipt_px=36)
