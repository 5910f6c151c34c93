"""The pages on building agree with the profiles, and with what the unit and the tool say."""

import re

import pytest
from helpers import ROOT

from tapbank.host_sim import paths, profiles
from tapbank.host_sim.simulator import fresh_image
from tapbank.tools.dev import breadboard, wiring

PAGES = ("build", "wiring", "tool", "troubleshooting")
GUIDE = "".join((ROOT / "docs" / "building" / f"{page}.md").read_text(encoding="utf-8") for page in PAGES)
FILLED_IN = {
    "Learn card 1 of 49": "Learn card {0} of {1}",
    "That was GP11. Up belongs on GP10.": "That was GP{0}. {1} belongs on GP{2}.",
}


def test_the_wire_lists_are_current_and_the_second_has_only_what_differs():
    four_pin, seven_pin = (wiring.wire_list(profiles.load(board)).splitlines() for board in ("pico", "pico-spi"))
    assert "\n".join(four_pin) in GUIDE
    assert "\n".join(seven_pin[:2] + [row for row in seven_pin if row not in four_pin]) in GUIDE
    assert [row for row in four_pin if row not in seven_pin and "OLED" not in row] == [
        "| Jumper |  | right + rail to left + rail | 3V3 | 36 |"
    ]


def test_every_quoted_message_exists():
    sources = [*paths.firmware_modules().values(), *(ROOT / "tools").rglob("*.py"), paths.HOST_SIM / "downloads.py"]
    said = "".join(path.read_text(encoding="utf-8") for path in sources if path.parent.name != "lang")
    quotes = re.findall(r'"([^"]+)"', GUIDE)
    assert len(quotes) > 25
    assert [quote for quote in quotes if FILLED_IN.get(quote, quote) not in said] == []


def test_the_self_tests_steps_are_as_described(new_unit):
    unit = new_unit().run('choose self-test; tap car; expect screen "The reader read a tag"; press ok; press ok')
    unit.run('press up; press down; press ok; press back; expect screen "No faults found."')


def test_street_names_are_chosen_before_the_cards_are_taught(new_unit):
    unit = new_unit("press back; choose settings edition us; power off; power on", image=fresh_image(blank=True))
    unit.run(
        'expect screen "Learn card 1 of 49"; press ok; press ok; press ok; press ok; expect screen "Mediterranean"'
    )


@pytest.mark.parametrize("button", ["up", "down"])
def test_the_first_card_still_offers_the_language_after_that(new_unit, button):
    unit = new_unit("press back; choose settings edition us; power off; power on", image=fresh_image(blank=True))
    unit.run(f'press {button}; expect screen "kort 1 av 49"')


def test_every_built_in_profile_is_offered():
    assert [name for name in profiles.built_in() if f"| `{name}` |" not in GUIDE] == []


@pytest.mark.parametrize("board", wiring.DRAWN)
def test_the_parts_list_has_enough_jumpers(board):
    layout = breadboard.layout(profiles.load(board))
    to_headers = sum(lead.part in ("RC522 reader", "OLED screen") for lead in layout.leads)
    others = len(layout.leads) - to_headers + sum(link.part == "Jumper" for link in layout.links)
    listed = dict(re.findall(r"Jumper wires, male to (\w+) \| (\d+)", GUIDE))
    assert to_headers <= int(listed["female"]) and others <= int(listed["male"])
