"""Using the page as a player would, and measuring what it shows."""

import contextlib
import re

import chromium
import pytest
from browsers import Served
from helpers import as_file
from playwright.sync_api import expect, sync_playwright

from tapbank.host_sim import npm

PATIENCE_MS = 20_000
expect.set_options(timeout=PATIENCE_MS)
TOKENS = ("car", "helicopter", "boat", "jet", "cat", "dog", "hat", "duck")
AXE = npm.Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)


def click(page, names):
    for name in names.split(", "):
        page.click(f'[data-button="{name}"], [data-card="{name}"]')


def cash(page, token):
    return expect(page.locator(f"[data-player={token}] .cash"))


def screen(page):
    return expect(page.locator("#screen"))


def upload(page, script, name="test.tap"):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": script.encode()})


def finish(page, script):
    upload(page, script)
    page.click("[data-script=finish]")
    expect(page.locator("#script-state")).to_contain_text(re.compile("every expect held|alle forventningene slo til"))


def play(page, commands):
    """On a spare unit, with semicolons between the commands."""
    close_script(page)
    finish(page, as_file(commands))


def close_script(page):
    if page.locator("#script").is_visible():
        page.click("[data-script=close]")
        expect(page.locator("#script")).to_be_hidden()


def joining(count):
    return "".join(f"tap {token};" for token in TOKENS[:count]) + "press ok;"


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


_BOXES = "(all) => all.map((one) => one.getBoundingClientRect().toJSON()).filter((box) => box.width)"
_SPILLING = """(all) => all
  .filter((one) => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 1)
  .map((one) => one.textContent)"""


def overlapping(page, selector):
    """The pairs that cover each other."""
    boxes = page.locator(selector).evaluate_all(_BOXES)
    assert len(boxes) > 1, selector

    def share(one, other, start, end):
        return min(one[end], other[end]) - max(one[start], other[start]) > 0.5

    pairs = ((one, other) for at, one in enumerate(boxes) for other in boxes[:at])
    return [pair for pair in pairs if share(*pair, "left", "right") and share(*pair, "top", "bottom")]


def spilling(page, selector):
    """The texts that are too large for their boxes."""
    assert page.locator(selector).count(), selector
    return page.locator(selector).evaluate_all(_SPILLING)


def inaccessible(page):
    """What axe-core finds wrong with the page as it stands."""
    if not page.evaluate("Boolean(window.axe)"):
        try:
            page.evaluate(AXE.files()["axe.min.js"].decode())
        except npm.NoNpm as error:
            pytest.skip(str(error))
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((result) => result.violations)")
    return [(one["id"], node["target"], node["failureSummary"]) for one in found for node in one["nodes"]]


@contextlib.contextmanager
def shared_tab(before=""):
    """One server and one tab for a file's tests, since starting them takes longer than a test."""
    wrongs = []
    with Served() as served, sync_playwright() as playwright:
        page = chromium.launch(playwright).new_context().new_page()
        page.context.on("weberror", lambda error: wrongs.append(error.error))
        page.context.on("console", lambda message: "Content Security" in message.text and wrongs.append(message.text))
        page.context.add_init_script(before)
        page.goto(served.link)
        expect(page.locator("#screen")).not_to_be_empty()
        yield page
    assert not wrongs, wrongs
