"""The pictures of the browser page and its scoreboard, in the middle of a game."""

import io
import os
import shutil
import tempfile
from pathlib import Path

from PIL import Image

from tapbank.host_sim.errors import write_whole
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import fresh_image
from tapbank.host_sim.web import server
from tapbank.host_sim.web.hands import Kit
from tapbank.host_sim.web.table import Table
from tapbank.tools.dev.bench import frames

FAKE_CAMERA = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
_GAME = """
choose guided; tap car; tap helicopter; tap boat; press ok
roll 2 3; tap car;  roll 2 4; tap helicopter;  roll 1 2; tap boat
roll 3 4; tap car;  roll 2 4; tap helicopter;  roll 1 2; tap boat
roll 4 5; tap car;  roll 4 6; tap helicopter;  roll 3 5; tap boat
roll 4 6; tap car;  roll 3 6; tap helicopter;  roll 3 4; tap boat
expect screen "rent"
"""


def system_chromium() -> str | None:
    """Returns the browser that $CHROMIUM names, or a Chromium on PATH. With None, Playwright takes its own."""
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next((found for name in names if name and (found := shutil.which(name))), None)


def write(path: Path, scoreboard: Path) -> None:
    from playwright.sync_api import expect, sync_playwright

    table = Table(Kit(), fresh_image(), seed=1)
    lines = parser.parse_text(_GAME, "the page's picture")
    played = table.ask(lambda: runner.run(Player(table.hands.unit), lines, "the page's picture"))
    with server.in_background(table) as link, sync_playwright() as playwright:
        played.result()
        browser = playwright.chromium.launch(executable_path=system_chromium())
        page = browser.new_page(viewport={"width": 1440, "height": 990})
        page.goto(link)
        expect(page.locator("#screen")).to_contain_text("rent")
        _save(page.screenshot(), path)
        page.set_viewport_size({"width": 1280, "height": 720})
        page.get_by_role("button", name="Scoreboard").click()
        expect(page.locator("#latest")).to_contain_text("rent")
        _save(page.screenshot(), scoreboard)


def write_phone(path: Path) -> None:
    """Chromium's fake camera shows a drawn deed."""
    from playwright.sync_api import expect, sync_playwright

    table = Table(Kit(), fresh_image(), seed=1)
    with tempfile.TemporaryDirectory() as folder, server.in_background(table) as link, sync_playwright() as playwright:
        frames.held_up("deed 5").save(film := Path(folder, "Camera.mjpeg"), "JPEG")
        flags = [*FAKE_CAMERA, f"--use-file-for-fake-video-capture={film}"]
        browser = playwright.chromium.launch(executable_path=system_chromium(), args=flags)
        page = browser.new_page(viewport={"width": 390, "height": 590})
        page.goto(link)
        for control in ("[data-card=car]", "[data-card=boat]", "[data-button=ok]", "#to-camera"):
            page.click(control)
        expect(page.locator("#screen")).to_contain_text("For sale")
        page.evaluate("document.querySelector('#scanner select').hidden = true")  # It shows the film's path.
        _save(page.screenshot(), path)


def _save(screenshot: bytes, path: Path) -> None:
    shot, file = Image.open(io.BytesIO(screenshot)).convert("RGB"), io.BytesIO()
    shot.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "PNG", optimize=True)
    write_whole(path, file.getvalue())
