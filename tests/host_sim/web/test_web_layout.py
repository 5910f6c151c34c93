"""The page in windows of many sizes, and its advice, keys and stickers."""

import pytest
from pages import cash, click, close_script, joining, overlapping, play, resize, screen, shared_tab, spilling, upload
from playwright.sync_api import expect

LAPTOPS = [(1920, 1080), (1366, 650), (1280, 720), (1024, 560), (820, 1100)]
UPRIGHT = [(390, 844), (768, 950)]
SHORT = [(320, 568), (375, 553)]  # The board is scrolled beneath the unit.
SIDEWAYS = [(568, 320), (844, 390)]
SIZES = LAPTOPS + UPRIGHT + SHORT + SIDEWAYS
BESIDE_CORNERS = dict(zip((1, 5, 6, 11, 12, 17, 18, 22), ("car", "helicopter") * 4, strict=True))


@pytest.fixture(scope="module")
def tab():
    with shared_tab() as page:
        yield page


@pytest.fixture
def page(tab):
    resize(tab, 1280, 720)
    return tab


@pytest.mark.slow
def test_a_script_opens_in_sight_beside_the_unit(page):
    for size in [(1280, 720), (1366, 650), (1024, 640), (375, 553), (568, 320)]:
        close_script(page)
        resize(page, *size)
        page.evaluate("scrollTo(0, 900)")
        upload(page, "tap car\n" * 20)
        expect(page.locator("#script")).to_be_in_viewport(ratio=0.99)
        expect(page.locator("#oled")).to_be_in_viewport(ratio=1)
        assert not overlapping(page, "#unit, #script"), size


@pytest.mark.slow
def test_the_board_fits_every_window_with_each_house_in_sight(page):
    given = "".join(
        f"choose correct deed; tap deed {deed}; tap {owner}; choose level-5;" for deed, owner in BESIDE_CORNERS.items()
    )
    play(page, f"choose guided; {joining(2)} {given}")
    expect(page.locator("#board .house")).to_have_text(["5"] * 8)
    for size in SIZES:
        resize(page, *size)
        page.locator("#board").evaluate("(board) => board.scrollIntoView()")
        expect(page.locator("#board .board")).to_be_in_viewport(ratio=0.5 if size in SHORT else 0.99)
        for part in ("#oled", ".keys"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert not overlapping(page, "#unit, #board .board"), size
        assert not overlapping(page, "#board .house, #board .space"), size
        assert not spilling(page, "#board .corner .sign, .deed .rent, .deed .rents, .deed .price"), size
        corners = page.locator("#board .corner").evaluate_all(
            "(all) => all.map((one) => one.clientWidth - one.firstChild.offsetWidth)"
        )
        assert min(corners) >= 0, size
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        if is_phone := page.locator("#tabs").is_visible():
            page.click("[data-tab=more]")
        page.locator("#workshop").evaluate("(panel) => panel.scrollIntoView()")
        expect(page.locator("#oled")).to_be_in_viewport(ratio=1)
        assert not overlapping(page, "#unit, #workshop"), size
        if is_phone:
            page.click("[data-tab=board]")


def test_the_advice_is_for_what_the_unit_is_doing(page):
    advice = expect(page.locator("#advice ol"))
    for language, playing, learning in (("en", "pay rent", "learning its"), ("no", "betale leie", "registrerer")):
        play(page, f"choose settings language {language}; power off; power on")
        advice.to_contain_text(playing)
        play(page, f"choose settings language {language}; power off; power on; choose cards learn-all")
        advice.to_contain_text(learning)
    play(page, "choose bridge; press down")
    advice.to_contain_text("back at Start with two")
    advice.to_be_visible()
    click(page, "back, back")
    advice.to_contain_text("pay rent")
    play(page, f"choose bridge; {joining(2)}")
    expect(page.locator("[data-player=car] .quiet").first).to_have_text("Start")
    page.get_by_text("How to play").click()
    advice.to_be_visible()
    advice.to_contain_text("shake the bridge")


def test_with_the_power_off_the_game_stays_and_an_open_debt_goes(page):
    purchases = "tap deed 21; tap helicopter; choose go; tap helicopter; tap deed 22; tap car"
    play(page, f"{joining(2)} {purchases}; tap event grand-designs; tap deed 22; tap deed 22; tap helicopter")
    expect(page.locator("[data-player=helicopter] .mark")).to_have_text("Owes M250")
    page.get_by_role("switch", name="Power").click()
    expect(page.locator("[data-player=helicopter] .mark")).to_have_count(0)
    cash(page, "helicopter").to_have_text("M1,350")

    close_script(page)
    click(page, "hat, dog, ok, deed 1, hat")
    cash(page, "hat").to_have_text("M1,440")
    page.get_by_role("switch", name="Power").click()
    play(page, f"choose settings edition us; power off; power on; {joining(2)}")
    close_script(page)
    screen(page).to_have_text("The unit is off.")
    expect(page.locator("[data-player=hat] li")).to_contain_text("Old Kent Road")
    expect(page.locator("#receipts li")).to_have_count(2)


def test_the_arrow_keys_work_the_unit_after_a_click_in_the_receipts(page):
    play(page, joining(2))
    page.locator("#receipts li").click()
    page.keyboard.press("ArrowDown")
    click(page, "car")
    cash(page, "car").to_have_text("M1,700")


def test_a_spare_sticker_replaces_a_lost_card(page):
    play(page, f"{joining(2)} choose cards learn-one; pick car")
    page.get_by_role("button", name="Spare sticker 2").click()
    screen(page).to_contain_text("The card is learned")
    click(page, "back, deed 1")
    page.get_by_role("button", name="Spare sticker 2").press("Shift+Enter")
    cash(page, "car").to_have_text("M1,440")
    expect(page.locator("#lying button")).to_have_text(["Spare 2"])
