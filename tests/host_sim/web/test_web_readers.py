"""The page's other ways to put a card on the reader, and its backups, against `tapbank web`."""

import json

import pytest
from helpers import START, backup_of
from pages import cash, click, screen, shared_tab
from playwright.sync_api import expect

# A headless Chromium has neither, so the test stands in for the phone's NFC, and refuses the camera.
DEVICES = """
window.NDEFReader = class { async scan() { window.nfc = this; } };
navigator.mediaDevices.getUserMedia = async () => { throw new DOMException("", "NotAllowedError"); };
"""
TAPS = """async (frames) => {
  const tapFor = (await import("./page/sighting.js")).watchForTaps();
  return [...frames].map((seen, at) => tapFor(seen === "." ? null : seen, at * 33)).filter(Boolean).join("");
}"""


@pytest.fixture(scope="module")
def page():
    with shared_tab(DEVICES) as tab:
        yield tab


@pytest.mark.parametrize(
    ("frames", "taps"),
    [
        ("a" * 900, "a"),
        ("aa.aa.bb.abab", ""),
        (("aaa" + "." * 30) * 9, "a"),
        ("aaaabbaaaa", "a"),
        ("aaa" + "." * 40 + "aaa", "aa"),
        ("aaabbbaaa", "aba"),
    ],
    ids=["held", "unsure", "flickering", "misread", "again", "by-turns"],
)
def test_a_card_in_view_is_one_tap_once_frames_agree(page, frames, taps):
    assert page.evaluate(TAPS, frames) == taps


def test_a_refused_camera_is_explained(page):
    page.click("#to-camera")
    expect(page.locator("#refusal")).to_contain_text("The camera is not allowed")
    expect(page.locator("#scanner")).to_be_hidden()


def test_a_picos_backup_brings_its_game_and_its_stickers_for_nfc(page, new_unit):
    backup = backup_of(new_unit(START))
    backup["cards"]["jet"] += " 04AA0001112233"
    page.on("dialog", lambda question: question.accept())
    for data in (b"{", json.dumps(backup).encode()):
        page.set_input_files("#backup-file", {"name": "<b>.json", "mimeType": "application/json", "buffer": data})
        expect(page.locator("#backup-file")).to_have_value("")
        assert ("nothing has changed. <b>.json:1" in page.inner_text("body")) == (data == b"{")
    screen(page).to_contain_text("1,500")
    page.click("#nfc")
    click(page, "deed 1")
    page.evaluate("nfc.onreading({serialNumber: '04:aa:00:01:11:22:33'})")
    cash(page, "jet").to_have_text("M1,440")
