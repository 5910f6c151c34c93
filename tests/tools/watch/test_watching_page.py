"""The page in Chromium, watching the build on unix MicroPython through a pty."""

import chromium
import pytest
from browsers import Served
from helpers import START
from pages import PATIENCE_MS
from playwright.sync_api import expect, sync_playwright
from plugged import Plugged

from boards import firmware_for


@pytest.mark.slow
def test_the_page_joins_a_game_and_follows_it_through_a_pulled_cable_a_restart_and_another_game(tmp_path):
    played = START + "; tap deed 1; tap car; tap deed 1; tap boat"
    with (
        Plugged(tmp_path, played, built=firmware_for()) as unit,
        Served("--unit", unit.port) as served,
        sync_playwright() as playwright,
    ):
        page, errors = chromium.launch(playwright).new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(served.link, timeout=PATIENCE_MS)
        latest, notice = expect(page.locator("#latest")), expect(page.locator("#notice"))
        jet = expect(page.locator("[data-standing=jet] .figure"))
        latest.to_contain_text("Boat pays Car rent M70")
        expect(page.locator("#picture .chart [data-line]")).to_have_count(3)
        expect(page.locator("#unit")).to_be_hidden()
        notice.to_be_empty()

        unit.run("tap deed 22; tap jet")
        latest.to_contain_text("Mayfair")
        jet.to_have_text("M1,100")

        unit.unplug()
        notice.to_contain_text("unplugged")
        unit.run("choose undo; press ok; tap deed 2; tap jet")
        jet.to_have_text("M1,100")
        unit.plug()
        latest.to_contain_text("Whitechapel Road")
        jet.to_have_text("M1,440")
        notice.to_be_empty()

        unit.run("power off; power on")
        notice.to_contain_text("restarted")
        unit.run("choose settings language no")
        latest.to_contain_text("kjøper")

        unit.run("choose settings language en; choose new-game; press ok; choose bridge; tap car; tap jet; press ok")
        for turn, words in (("roll 3 jewel", "Car rolls 3"), ("roll 2 jewel", "Jet rolls 2")):
            unit.run(turn)
            latest.to_contain_text(words)
        unit.unplug()
        notice.to_contain_text("unplugged")
        unit.plug()
        notice.to_be_empty()
        expect(page.locator("#log")).to_contain_text("Car rolls 3")
        assert not errors
