"""docs/build.md agrees with the profiles, and with what the unit and the tool say."""

import re

import pytest
from helpers import ROOT

from tapbank.host_sim import paths, profiles
from tapbank.tools.dev import wiring

GUIDE = (ROOT / "docs/build.md").read_text(encoding="utf-8")
FILLED_IN = {
    "Learn card 1 of 49": "Learn card {0} of {1}",
    "It does not reset. Check RST GP20.": "It does not reset. Check RST GP{0}.",
    "That was GP11. Up belongs on GP10.": "That was GP{0}. {1} belongs on GP{2}.",
}


@pytest.mark.parametrize("board", ["pico", "pico-spi"])
def test_the_wiring_table_is_current(board):
    assert wiring.table(profiles.load(board)).strip() in GUIDE


def test_every_quoted_message_exists():
    sources = [*paths.firmware_modules().values(), *(ROOT / "tools").rglob("*.py"), paths.HOST_SIM / "downloads.py"]
    said = "".join(path.read_text(encoding="utf-8") for path in sources if path.parent.name != "lang")
    quotes = re.findall(r'"([^"]+)"', GUIDE)
    assert len(quotes) > 30
    assert [quote for quote in quotes if FILLED_IN.get(quote, quote) not in said] == []


def test_the_self_tests_steps_are_as_described(table):
    unit = table().do('choose self-test; tap car; expect screen "The reader read a tag"; press ok; press ok')
    unit.do('press up; press down; press ok; press back; expect screen "No faults found."')
