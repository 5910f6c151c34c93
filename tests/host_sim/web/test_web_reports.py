"""What the page is told of a game: its receipts, its players and its log."""

import json

from helpers import START, commands_of, lines

from tapbank.host_sim.script import runner
from tapbank.host_sim.simulator import fresh_image, image_knowing
from tapbank.host_sim.web import messages
from tapbank.host_sim.web.dealer import Dealer
from tapbank.host_sim.web.hands import Kit
from tapbank.host_sim.web.ledger import Ledger
from tapbank.host_sim.web.reporter import Reporter


def test_receipts_follow_undo_and_language_and_a_long_game_costs_few_reads(new_unit, monkeypatch):
    played = new_unit(f"{START}; tap deed 1; tap car")
    ledger = Ledger(played.unit)

    def refresh():
        return ledger.refresh(played.view.game, played.view.language)

    assert refresh()["receipts"][0]["lines"][:2] == ["Car buys a deed M60", "1 Old Kent Road"]
    played.run("choose undo; press ok; tap deed 22; tap boat")
    assert [receipt["lines"][0] for receipt in refresh()["receipts"]] == ["Boat buys a deed M400", "The game starts"]
    runner.run(played.player, lines("press down; tap car;" * 170), "script")
    assert refresh()["wealth"][-1] == (171, {"car": 35_500, "boat": 1500, "jet": 1500})
    played.run("press down; tap jet")
    reads, entry = [], played.unit.entry
    monkeypatch.setattr(played.unit, "entry", lambda index: reads.append(index) or entry(index))
    assert len(refresh()["wealth"]) < 100 and len(reads) < 25
    played.run("choose settings language no")
    assert "Car" not in refresh()["receipts"][1]["lines"][0]


def test_the_page_does_not_give_away_a_turn_of_forbidden_bridge(new_unit):
    played = new_unit("choose bridge; tap car; tap boat; press ok")
    reporter = Reporter(played.unit)
    assert dict(reporter.parts())["game"]["players"][0]["lines"][0] == "Start"
    played.run("roll 3 jewel")
    assert played.view.moving and "game" not in dict(reporter.parts())
    played.player.watch()
    assert dict(reporter.parts())["game"]["players"][0]["lines"][0] == "River 4"


def test_the_log_joins_a_turns_choices_waits_for_the_screen_and_owns_up_to_a_gap(new_unit):
    played = new_unit("choose bridge; tap car; tap boat; press ok")
    reporter, parts = Reporter(played.unit), {}

    def log_after(commands):
        for command in commands_of(commands):
            played.run(command)
            parts.update(reporter.parts())
        return [(" ".join(turn["lines"]), turn["gap"]) for turn in parts["log"]["turns"]]

    assert len(log_after("wait 1s; roll 6 jewel")) == 1
    log = log_after("roll 1 jewel; roll 6 jewel; roll 1 explorer; choose push-car; wait 5s")
    assert len(log) == 5 and log[0] == ("Boat rolls 1. Boat goes to river 3. Boat pushes Car!", False)
    played.run("roll 1 jewel; roll 1 jewel")
    assert log_after("wait 5s")[:2] == [("Boat rolls 1. Boat goes to river 4.", True), log[0]]


def dealt(image, *sent):
    """The page's parts after those messages, which all wait their turn at once, so that the unit hurries."""
    dealer, parts = Dealer(Kit(), image, seed=1), {}
    dealer.publish = parts.__setitem__
    for message in sent:
        dealer.send(messages.read(json.dumps(message)))
    for seconds in dealer.turns():
        if seconds is None:
            break
    return parts


def test_the_log_misses_no_computers_turn_when_the_unit_hurries(new_unit):
    played = new_unit("choose bridge; tap car; choose computer easy computer hard; press ok")
    parts = dealt(bytes(played.unit.bench.flash.image), *[{"do": "press ok"}] * 40)
    assert len(parts["log"]["turns"]) > 5 and not any(turn["gap"] for turn in parts["log"]["turns"])


def test_the_language_button_works_on_a_new_units_first_screen_too():
    for image in (image_knowing("none"), fresh_image()):
        assert dealt(image, {"language": "no"})["language"] == "no"
        assert dealt(image, {"language": "no"}, {"language": "en"})["language"] == "en"


def test_a_game_with_no_deeds_still_names_the_stations_and_utilities_for_learning(new_unit):
    played = new_unit(f"choose classic money-only box no; {START}")
    parts = dict(Reporter(played.unit).parts())
    assert (parts["title_deeds"], len(parts["other_deeds"]), parts["other_deeds"][0][:4]) == ([], 6, "Oslo")
