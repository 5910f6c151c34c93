"""The site in Chromium, from a folder of a plain web host. A start takes seconds, so each test goes far."""

import json
import shutil

import chromium
import pytest
from browsers import replay
from helpers import START, backup_of, restored, tapbank
from pages import cash, click, finish, inaccessible, screen
from playwright.sync_api import expect, sync_playwright

from tapbank.host_sim import npm
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.site import build, folder
from tapbank.tools.dev.bench import phone
from tapbank.tools.dev.page_picture import FAKE_CAMERA
from tapbank.tools.edition import model

PHONE = {"width": 390, "height": 844}
FOLDER = "our/town"


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """The folder of a site with an own edition."""
    root = tmp_path_factory.mktemp("site")
    (root / "town.csv").write_bytes(model.published().as_csv().replace(b"Old Kent Road", b"<i>Our Lane"))
    try:
        build.PYODIDE.files()
    except npm.NoNpm as error:
        pytest.skip(str(error))
    done = tapbank("site", root / "www" / FOLDER, "--edition", root / "town.csv")
    assert (done.returncode, done.stderr) == (0, "")
    return root / "www" / FOLDER


@pytest.fixture
def playwright():
    with sync_playwright() as started:
        yield started


def visitor(playwright, link, *flags, **options):
    """A phone. Its pages may throw no error, and ask no other host for anything."""
    context = chromium.launch(playwright, *flags).new_context(viewport=PHONE, **options)
    context.wrongs = []
    context.on("weberror", lambda error: context.wrongs.append(error.error))
    context.on("request", lambda request: link[:-1] in request.url or context.wrongs.append(request.url))
    return context


def opened(context, address):
    page = context.new_page()
    page.on("dialog", lambda question: question.accept())
    page.goto(address)
    expect(page.locator("#screen")).not_to_be_empty(timeout=90_000)
    return page


def downloaded(page, selector):
    page.click("[data-tab=more]")
    with page.expect_download() as download:
        page.click(selector)
    return download.value


def open_backup(page, data):
    page.set_input_files("#backup-file", {"name": "family.json", "mimeType": "application/json", "buffer": data})


def test_a_purchase_and_a_rent_through_the_camera_and_a_reload_with_no_network(written, playwright, tmp_path):
    seconds = [(None, 3), ("deed 1", 2), ("car", 2), ("deed 1", 2), ("boat", 3), (None, 30)]
    (tmp_path / "cards.mjpeg").write_bytes(b"".join(phone.jpeg(card) * 30 * count for card, count in seconds))
    with phone.hosted(written.parents[1]) as link:
        context = visitor(playwright, link, *FAKE_CAMERA, f"--use-file-for-fake-video-capture={tmp_path}/cards.mjpeg")
        page = opened(context, f"{link}{FOLDER}/")
    click(page, "car, boat, ok")
    page.evaluate("location.hash = 'camera'")
    expect(page.locator("#scanner video")).to_be_in_viewport(ratio=1)
    expect(page.locator("#scanned")).to_have_text("Read: <i>Our Lane")
    page.evaluate("location.hash = 'scoreboard'")  # The camera reads on while its preview is out of view.
    cash(page, "boat").to_have_text("M1,430")
    expect(page.locator("#scanner")).not_to_have_class("panel reading")
    expect(page.locator("#receipts li")).to_have_count(3)
    screen(page).to_contain_text("70")
    expect(page.locator("#nfc")).to_be_hidden()
    page.close()

    context.set_offline(True)
    page = opened(context, f"{link}{FOLDER}/index.html?again")
    cash(page, "car").to_have_text("M1,510")
    saved = downloaded(page, "#save-backup").path().read_bytes()
    assert json.loads(saved)["games"]["banking"]["history"][1]["receipt"].startswith("Car buys a deed")
    assert not context.wrongs


@pytest.mark.slow
def test_a_game_comes_from_a_pico_survives_a_second_tab_and_a_new_version_and_goes_back(
    written, playwright, new_unit, tmp_path
):
    site = shutil.copytree(written, tmp_path / "www")
    from_pico = backup_of(new_unit(f"choose classic; {START}; tap deed 23; tap jet"))
    from_pico["cards"] = {card: f"04AA00{at:02X}112233" for at, card in enumerate(from_pico["cards"])}
    with phone.hosted(site) as link:
        context = visitor(playwright, link)
        first = opened(context, link)
        open_backup(first, json.dumps(from_pico).encode("utf-16"))
        cash(first, "jet").to_have_text("M1,300")
        for bad in (b"", b"\xe6\xf8\xe5 not JSON", json.dumps(from_pico | {"games checksum": "0"}).encode()):
            open_backup(first, bad)
            expect(first.locator("#refusal")).to_contain_text("nothing has changed")
            first.click("#refusal button")

        second = context.new_page()
        second.goto(link)
        expect(second.locator("#connection")).to_contain_text("open in another tab")
        click(first, "deed 23, car")
        cash(first, "jet").to_have_text("M1,325")
        first.close()
        cash(second, "jet").to_have_text("M1,325")
        expect(second.locator("#connection")).to_be_empty()

        assert tapbank("site", site).returncode == 0
        second.evaluate("navigator.serviceWorker.ready.then((kept) => kept.update())")
        while not second.evaluate("navigator.serviceWorker.ready.then((kept) => Boolean(kept.waiting))"):
            second.wait_for_timeout(200)
        _old, new = second.evaluate("caches.keys()")
        page = second
        while page.evaluate("caches.keys()") != [new]:  # The browser decides when the old version lets go.
            page.close()
            page = opened(context, link)
    cash(page, "car").to_have_text("M1,475")
    assert inaccessible(page) == []

    click(page, "down, boat")
    cash(page, "boat").to_have_text("M1,700")
    script = downloaded(page, "#save").path().read_text(encoding="utf-8")
    start = downloaded(page, "#start a")
    start.save_as(tmp_path / start.suggested_filename)
    replay(script, tmp_path)
    back = json.loads(downloaded(page, "#save-backup").path().read_bytes())
    assert back["cards"] == from_pico["cards"]
    new_unit("wait 3s; expect cash boat 1700; expect deed 23 jet 0", image=restored(back))
    finish(page, script)
    assert not context.wrongs


@pytest.mark.slow
def test_with_no_room_the_unit_says_not_saved_and_a_backup_still_has_the_game(written, playwright):
    with phone.hosted(written) as link:
        context = visitor(playwright, link, locale="nb-NO")
        page = opened(context, link)
        click(page, "car, boat, ok")
        cash(page, "car").to_have_text("M1,500")
        page.close()
        quota = context.new_cdp_session(context.new_page())
        quota.send("Storage.overrideQuotaForOrigin", {"origin": link[:-1], "quotaSize": 1})
        page = opened(context, link)
        click(page, "deed 2, car")
        screen(page).to_contain_text("Not saved!")
        click(page, "ok")
        screen(page).to_contain_text("NOT SAVED")
        expect(page.locator("#trouble")).to_contain_text("not being saved")
        saved = json.loads(downloaded(page, "#save-backup").path().read_bytes())
        assert saved["games"]["banking"]["now"]["players"]["car"]["cash"] == 1440

        quota.send("Storage.overrideQuotaForOrigin", {"origin": link[:-1]})
        click(page, "down, car")
        expect(page.locator("#trouble")).to_be_empty()
        cash(page, "car").to_have_text("M1,640")
        page.close()
        cash(opened(context, link), "car").to_have_text("M1,640")


def test_the_site_has_its_licences_and_replaces_no_file_of_the_users(written, tmp_path):
    assert all(
        name in (written / "LICENSE.txt").read_text("utf-8") for name in ("Mozilla Public", "Python Software", "MIT")
    )
    files = {name: (written / name).read_bytes() for name in ("page/main.js", "index.html", build.SERVICE_WORKER)}
    assert str(written.parents[2]).encode() not in b"".join(path.read_bytes() for path in written.rglob("*.*"))
    (tmp_path / "index.html").write_text("our holiday")
    with pytest.raises(UserError, match="index.html is not from a site"):
        folder.write(tmp_path, files)
    assert [path.name for path in tmp_path.iterdir()] == ["index.html"]
    (tmp_path / "index.html").rename(tmp_path / "holiday.html")
    folder.write(tmp_path, files)
    folder.write(tmp_path, files | {"index.html": b"newer"})
    assert [(tmp_path / name).read_text() for name in ("index.html", "holiday.html")] == ["newer", "our holiday"]


def test_without_npm_the_command_says_what_to_install(tmp_path):
    nowhere = {"PATH": str(tmp_path), "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    done = tapbank("site", tmp_path / "site", env=nowhere)
    assert done.returncode == 2 and "Install Node.js" in done.stderr and not (tmp_path / "site").exists()
