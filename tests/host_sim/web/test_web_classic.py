"""Classic Monopoly on the page and its scoreboard, in Chromium."""

import pytest
from pages import cash, click, close_script, joining, overlapping, play, resize, shared_tab, spilling
from playwright.sync_api import expect

BUILT = f"choose classic; {joining(3)}" + "".join(f"tap deed {deed}; tap car;" for deed in (1, 2, 23, 23))
BUILT += "choose mortgage; tap deed 2; tap car;" + "press ok;" * 17 + "tap deed 27; tap boat;"


@pytest.fixture(scope="module")
def page():
    with shared_tab() as tab:
        yield tab


def test_the_table_has_the_28_deeds_and_no_events_while_the_game_is_on(page):
    play(page, f"{BUILT} choose pay; tap helicopter; amount 2000; press ok;")
    expect(page.locator(".card.deed:visible")).to_have_count(28)
    expect(page.locator("#events")).to_be_hidden()
    expect(page.locator('[data-card="deed 2"]')).to_contain_text("rent M450")
    expect(page.locator('[data-card="deed 27"]')).to_contain_text("M4 x throw")
    expect(page.locator("[data-player=car] li")).to_contain_text(["4 houses", "a hotel", "mortgaged"])
    expect(page.locator("[data-player=helicopter]")).to_contain_text("Bankrupt")
    summary = page.request.get(page.url.split("?")[0].split("#")[0] + "game.json").json()
    assert summary["players"][0]["deeds"][1:] == [
        {"deed": 2, "level": 5, "mortgaged": False},
        {"deed": 23, "level": 0, "mortgaged": True},
    ]
    play(page, joining(2))
    expect(page.locator(".card.deed:visible")).to_have_count(22)
    expect(page.locator('[data-card="deed 2"]')).to_have_attribute(
        "title", "Rents by level: M70, M130, M220, M370, M750"
    )


def test_the_scoreboard_has_the_board_or_only_the_money(page):
    play(page, BUILT)
    page.click("#to-scoreboard")
    for size in ((1920, 1080), (844, 390)):
        resize(page, *size)
        expect(page.locator("#picture .space")).to_have_count(40)
        expect(page.locator("#picture .house")).to_have_text(["4", "H"])
        expect(page.locator("#picture .owner")).to_have_text(["", "", "×", ""])
        assert not overlapping(page, "#picture :is(.house, .owner)") and not spilling(page, "#picture .corner .sign")
    resize(page, 1280, 720)
    page.click("#to-table")
    play(page, f"choose classic money-only rules scale 10000 done; {joining(2)} choose pay; tap car; amount 640000")
    cash(page, "car").to_have_text("M14.36M")
    expect(page.locator("#deeds")).to_be_hidden()
    page.click("#to-scoreboard")
    expect(page.locator("#picture .chart")).to_be_visible()
    page.click("#to-table")


def test_a_station_is_bought_by_clicking(page):
    close_script(page)
    click(page, "down, down, down, down, down, down, ok, car, boat, ok, deed 24, boat")
    cash(page, "boat").to_have_text("M1,300")
