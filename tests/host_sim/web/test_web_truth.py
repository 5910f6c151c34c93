"""The page and the scoreboard say what the unit does, in each mode, on a laptop and on a phone."""

import re

import pytest
from helpers import as_file, slow
from pages import (
    cash,
    click,
    close_script,
    inaccessible,
    joining,
    overlapping,
    play,
    resize,
    screen,
    shared_tab,
    upload,
)
from playwright.sync_api import expect

PHONE = (390, 844)
ALONE = "tap car; choose computer hard; press ok;"
ON_THE_BRIDGE = f"{joining(2)} roll 6 jewel; roll 1 jewel; roll 6 jewel; wait 9s;"
CLASSIC_STREETS = "".join(f"tap deed {deed}; tap car;" for deed in (1, 2, 18, 23, 27))
# Each mode has a script, and the panes that a phone offers for it.
MODES = {
    "lobby": ("tap car", "deeds events help more"),
    "ordinary": (f"{joining(3)} tap deed 1; tap car", "deeds events board standings help more"),
    "guided": (f"{ALONE} roll 1 2; tap car", "deeds events board standings help more"),
    "classic": (
        f"choose classic; {joining(2)} {CLASSIC_STREETS} tap deed 18; tap car; choose mortgage; press back",
        "deeds board standings help more",
    ),
    "money-only": (f"choose classic money-only; {joining(2)} press down; tap car", "standings help more"),
    "hold-on": (f"choose bridge hold-on; {ON_THE_BRIDGE}", "board standings help more"),
    "boxed": (f"choose bridge table; {joining(2)} roll 3 idol; wait 5s", "standings help more"),
}


@pytest.fixture(scope="module")
def tab():
    with shared_tab() as shared:
        yield shared


@pytest.fixture
def page(tab):
    tab.evaluate("location.hash = ''")
    resize(tab, 1280, 720)
    return tab


def on_scoreboard(page):
    page.evaluate("location.hash = 'scoreboard'")
    expect(page.locator("#scoreboard")).to_be_visible()


def held(page, commands):
    """Plays a script. The clock stands still before its last line, so that a passing screen stays."""
    close_script(page)
    upload(page, as_file(f"{commands}; expect cash duck 1; wait 1s"))
    page.click("[data-script=finish]")
    expect(page.locator("#script-state")).to_have_class("failed")


def test_the_buttons_change_the_language_and_show_the_wins_but_cancel_nothing(page):
    play(page, f"{joining(2)} choose end-game; press ok")
    page.click("#wins")
    screen(page).to_contain_text("Games won")
    play(page, f"{joining(2)} choose standings")
    page.get_by_role("button", name="Norsk").click()
    expect(page.locator("#advice-title")).to_have_text("Slik spiller dere")
    page.get_by_role("button", name="English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    click(page, "deed 1, ok")
    page.click("#wins")
    expect(page.locator("#refusal")).to_contain_text("in the middle of something")
    screen(page).to_contain_text("Old Kent Road")
    page.click("#refusal button")


def test_a_try_of_hold_on_has_the_map_beside_the_unit_and_get_ready_on_the_scoreboard(page):
    held(page, f"choose bridge hold-on; {ON_THE_BRIDGE} roll 1 idol; wait 3s")
    for part in ("#board .map", "#oled"):
        expect(page.locator(part)).to_be_in_viewport()
    on_scoreboard(page)
    expect(page.locator("#latest")).to_contain_text("Get ready")


@pytest.mark.parametrize("game", ["", "choose bridge;"])
def test_a_computer_is_marked_wherever_it_is_named(page, game):
    held(page, game + ALONE)
    expect(page.locator("[data-player] .machine")).to_have_text(["Hard computer"])
    expect(page.get_by_role("button", name="bank card, Hard computer")).to_have_count(1)
    on_scoreboard(page)
    expect(page.locator("[data-standing] .machine")).to_have_text(["Hard computer"])


def test_the_dice_go_with_the_turn(page):
    play(page, f"choose guided; {joining(2)} roll 1 2")
    expect(page.locator("#board .die")).to_have_count(2)
    click(page, "car")
    expect(page.locator("#board strong")).to_have_text("Helicopter's turn")
    expect(page.locator("#board .die")).to_have_count(0)


def test_on_the_run_changes_the_rents_that_are_shown_and_a_double_click_is_one_event(page):
    play(page, f"{joining(2)} tap deed 1; tap car; tap deed 1; tap car")
    deed = expect(page.locator('[data-card="deed 1"]'))
    deed.to_contain_text("rent 130")
    page.dblclick('[data-card="event on-the-run"]', delay=120, position={"x": 20, "y": 4})
    deed.to_contain_text("rent 70")
    expect(page.locator("#players .in-force")).to_have_text("On The Run: the next two rents are at level 1")
    click(page, "deed 1, helicopter")
    cash(page, "helicopter").to_have_text("M1,430")
    expect(page.locator("#receipts li")).to_have_count(5)


@pytest.mark.parametrize(
    ("lobby", "deeds", "events"), [("bridge", 0, 0), ("classic", 28, 0), ("classic money-only", 0, 0)]
)
def test_a_lobby_has_only_its_own_games_cards(page, lobby, deeds, events):
    play(page, f"choose {lobby}")
    expect(page.locator(".card.deed:visible")).to_have_count(deeds)
    expect(page.locator(".card.event:visible")).to_have_count(events)
    if deeds:
        expect(page.locator('[data-card="deed 1"]')).to_contain_text("rent M2")


@pytest.mark.parametrize("lobby", ["", "choose classic money-only box no;"])
def test_every_deed_is_there_to_be_learned_in_any_game(page, lobby):
    play(page, f"{lobby} {joining(2)} choose cards learn-classic")
    expect(page.locator(".card.deed:visible")).to_have_count(28)
    expect(page.locator('[data-card="deed 23"]')).to_have_text(re.compile("^23 \\D+$"))


def test_a_screen_reader_hears_the_highlighted_entry_first(page):
    play(page, joining(2))
    for label in ("Pass GO", "Location", "Jail"):
        click(page, "down")
        screen(page).to_have_text(re.compile(f"^Highlighted: {label}"))


def test_the_scoreboard_names_classics_deeds_and_builds_only_what_stands(page):
    play(page, MODES["classic"][0])
    on_scoreboard(page)
    expect(page.locator("#picture .owner")).to_have_count(5)
    expect(page.locator("#picture .house")).to_have_count(0)
    expect(page.locator("[data-standing=car] .holding").first).to_have_text("Old Kent Road")
    expect(page.locator("[data-standing=car] .holding").first).to_have_attribute("data-brief", "OldK")
    assert len(set(page.locator("#picture .letters").all_inner_texts())) == 28


def test_the_scoreboard_leads_with_a_bankruptcy_and_gives_the_wealth_that_decided(page):
    play(page, f"choose classic; {joining(2)} tap deed 1; tap car; choose pay; tap helicopter; amount 2000; press ok")
    on_scoreboard(page)
    expect(page.locator("#latest strong")).to_have_text("Helicopter is bankrupt")
    expect(page.locator("[data-standing=car] .figure")).to_have_text("wealthM1,500")


@pytest.mark.parametrize("game", ["", "choose classic;"])
def test_the_scoreboard_shows_an_auction_an_undo_and_that_it_is_a_script(page, game):
    held(page, f"{game} {joining(2)} tap deed 1; press ok; press ok")
    on_scoreboard(page)
    expect(page.locator("#latest.announcing")).to_contain_text("Old Kent Road")
    page.locator("[data-button=down]").dispatch_event("click")
    screen(page).to_contain_text("The highest bid")
    expect(page.locator("#latest.announcing")).to_contain_text("Old Kent Road")
    expect(page.locator("#notice")).to_have_text("This is the script test.tap. Your own game waits.")
    page.click("#to-table")
    play(page, f"{game} {joining(2)} tap deed 1; tap car; choose undo; press ok")
    on_scoreboard(page)
    expect(page.locator("#latest")).to_contain_text("UndoneCar buys")


def test_the_charts_longest_labels_stay_inside_it(page):
    play(page, f"choose classic rules scale 10000 done; {joining(2)} choose pay; tap car; amount 5000")
    expect(page.locator("#chart")).to_contain_text("M14.996M")
    assert min(page.locator("#chart text").evaluate_all("(all) => all.map((one) => one.getBBox().x)")) >= 0


def test_the_page_grows_with_large_text(page):
    def size():
        return page.locator("#bank-title").bounding_box()["height"]

    play(page, "tap car")
    usual = size()
    play(page, "choose settings text large")
    assert size() > 1.2 * usual


@pytest.mark.parametrize("language", ["en", slow("no")])
@pytest.mark.parametrize("mode", [mode if mode in ("ordinary", "hold-on") else slow(mode) for mode in MODES])
def test_a_phone_keeps_the_unit_in_view_with_each_pane_one_touch_away(page, mode, language):
    commands, panes = MODES[mode]
    play(page, f"choose settings language {language}; {commands}")
    resize(page, *PHONE)
    tabs = page.locator("#tabs button:visible")
    assert tabs.evaluate_all("(all) => all.map((one) => one.dataset.tab)") == panes.split()
    for pane in panes.split():
        page.click(f"[data-tab={pane}]")
        expect(page.locator(f"[data-pane={pane}]:visible").first).to_be_visible()
        page.evaluate("scrollTo(0, 9999)")
        for part in ("#oled", ".keys", "#bank-cards", "#tabs"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert not overlapping(page, "#oled, .keys, #bank-cards, #tabs")
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE[0]
    expect(page.locator(".bank:visible")).to_have_count({"lobby": 8, "ordinary": 3}.get(mode, 2))


@pytest.mark.parametrize("mode", [mode if mode == "classic" else slow(mode) for mode in MODES])
def test_axe_finds_nothing(page, mode):
    play(page, MODES[mode][0])
    assert inaccessible(page) == []
    resize(page, *PHONE)
    assert inaccessible(page) == []
    resize(page, 1280, 720)
    on_scoreboard(page)
    assert inaccessible(page) == []
