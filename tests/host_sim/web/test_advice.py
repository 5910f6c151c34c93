"""Each step of How to play is carried out on a unit as its words say, in every mode that shows it."""

import re

import pytest
from helpers import ROOT, Rig, commands_of, slow

from tapbank.host_sim.language import spoken
from tapbank.host_sim.simulator import image_knowing
from tapbank.host_sim.web import advice

ALONE = "tap car; tap boat; choose computer easy"
MODES = {
    "ordinary": "",
    "tap-bids": "choose rules tap-bids done",
    "guided": "choose guided",
    "guided-tap-bids": "choose rules tap-bids done guided",
    "own-dice": "choose own-dice",
    "computers": ALONE,
    "own-dice-computers": f"choose own-dice; {ALONE}",
    "classic": "choose classic",
    "money-only": "choose classic money-only",
    "bridge": "choose bridge",
    "hold-on": "choose bridge hold-on",
    "boxed": "choose bridge table",
    "bridge-computers": f"choose bridge; {ALONE}",
    "boxed-computers": f"choose bridge table; {ALONE}",
}
RACE = ";".join(commands_of((ROOT / "scenarios" / "bridge-race.tap").read_text(encoding="utf-8")))
ON_THE_BRIDGE = "roll 6 jewel; roll 1 jewel; roll 6 jewel; wait 9s"


class Reader:
    """Does what a step says. It finds a menu's entry only by the label that the step quotes."""

    def __init__(self, played, step):
        self.played, self.run = played, played.run
        self.labels = re.findall("[“«](.*?)[”»]", shown(played)[step])

    @property
    def view(self):
        return self.played.view

    def find(self, at):
        for _ in range(20):
            if re.split(r"\.\.\.|:", self.view.label)[0] == self.labels[at]:
                return self
            self.run("press down")
        raise AssertionError(f"Down does not lead to {self.labels[at]}")

    def choose(self, *positions):
        for at in positions:
            self.find(at).run("press ok")
        return self

    def cash(self):
        return self.played.game.cash[0]

    def offers(self, step):
        return step in shown(self.played)


def shown(played):
    view = played.view
    with spoken(view.language):
        return advice.steps(view, advice.is_learning(view, False))


def start(reader):
    return reader.run("" if reader.view.set_up.players else "tap car; tap boat").run("press ok; expect playing")


def add_computer(reader):
    reader.run("tap car")
    reader.choose(0).run("press ok; press ok; expect playing")
    assert reader.played.game.computers


def other_games(reader):
    found = set()
    for at in range(len(reader.labels)):
        found.add(reader.choose(at).view.game_id)
        reader.run("press back")
    assert found == {"bridge", "classic"}


def main_lobby(reader):
    reader.run("press back" + "; press back" * len(reader.view.set_up.players))
    assert reader.view.game_id == "banking"


def leads_to(step):
    def choose_the_mode(reader):
        start(reader.choose(0))
        assert reader.offers(step)

    return choose_the_mode


def box(reader):
    assert {"uk", "us", "no"} <= set(reader.choose(0).view.menu)


def location_and_jail(reader):
    reader.find(0).run("tap car; expect accepted; press back; wait 12s")
    reader.find(1).run("tap boat; expect jailed boat")


def throw(reader):
    reader.run("press ok")
    for _ in range(12):
        if reader.view.highlighted != "throw-3":
            reader.run("press up")
    reader.run("press ok; expect at car 3")


def roll(reader):
    reader.run("press ok")
    assert any(reader.played.game.dice)


def guided_event(reader):
    entries = reader.run("roll 1 1; wait 2s").view.game.entries
    before = reader.view.lines()
    reader.run("press ok")
    assert reader.view.game.entries > entries or reader.view.lines() != before


def plays_by_itself(peoples_turns):
    def wait_for_the_computer(reader):
        reader.run(f"{peoples_turns}; expect turn cat; wait 40s; expect turn car")

    return wait_for_the_computer


def undo(reader):
    if reader.offers("go"):
        reader.run("choose go; tap car")
    else:
        reader.run("roll 1 2; tap car")
    assert reader.cash() != 1500
    reader.run("hold back 1s; press ok; expect cash car 1500")


def end(reader):
    reader.choose(0, 1).run("press ok; expect ended")


def statistics(reader):
    before = reader.view.lines()
    assert reader.run("press ok; expect ended").view.lines() != before and not reader.view.menu


def again(reader):
    reader.find(1)
    reader.choose(0).run("expect playing")


def build(reader):
    reader.run("tap deed 1; tap car; tap deed 1; tap car")
    reader.find(1)
    reader.run("press back; tap deed 2; tap car; tap deed 1; tap car")
    reader.choose(0).run("expect deed 1 car 1")


def pick_a_deed(reader):
    with Rig(image=image_knowing("boxed")) as boxed:
        boxed.run("choose classic; tap car; tap boat; press ok; tap deed 23; expect refused; press up")
        assert boxed.view.menu
        boxed.run("pick deed 23; tap car; expect deed 23 car 0")


def rewind(reader):
    reader.run("roll 1 2; tap car; roll 1 2; expect at boat 3")
    for _ in range(2):
        reader.run("press back; wait 3s")
        reader.choose(0, 1, 2).run("press ok; wait 1s")
    reader.run("expect at boat 0; expect cash car 1500")


def trade(reader):
    reader.run("tap deed 1; tap car; tap car; press ok")
    assert "tap" in " ".join(reader.choose(0).view.lines()).lower().replace("tæpp", "tap")
    reader.run("tap boat; expect accepted")


def transfer(reader):
    reader.choose(0).run("tap car; tap boat; amount 70; expect cash car 1430; expect cash boat 1570")


def bank(reader):
    reader.find(0).run("tap car; press up; press ok")
    richer = reader.cash()
    reader.find(1).run("tap car; press up; press ok")
    assert richer > 1500 and reader.cash() < richer


def tax(reader):
    assert {"income-tax", "super-tax", "jail-fine"} <= set(reader.run("tap car; hold ok 1s").view.menu)


def choice(reader):
    first = reader.run(f"{ON_THE_BRIDGE}; roll 1 explorer; wait 9s").view.highlighted
    assert first == "push-car" and reader.run("press down").view.highlighted != first
    reader.run("press up; press ok")
    assert reader.played.game.explorers[0].edge


def leave(reader):
    assert "resume" in "".join(reader.run("hold back 5s; press ok; expect lobby; press down").view.menu)


def page_buttons(reader):
    """test_web_truth.py presses the buttons. Here the label is held to the screen that they open."""
    assert reader.labels[0] in " ".join(reader.run("choose wins").view.lines())


IN_THE_LOBBY = {
    "start": start,
    "start-with-computers": start,
    "add-computer": add_computer,
    "other-games": other_games,
    "main-lobby": main_lobby,
    "guided": leads_to("roll"),
    "own-dice": leads_to("throw"),
    "box": box,
    "money-only": leads_to("transfer"),
    "with-hold-on": leads_to("hold-on"),
    "boxed": leads_to("boxed-roll"),
}
IN_PLAY = {
    "landing": "tap deed 1; tap car; expect cash car 1440; tap deed 1; tap boat; expect accepted",
    "auction": "tap deed 1; press ok; press ok; press ok; wait 11s; tap boat; expect cash car 1500; expect accepted",
    "card-auction": "tap deed 1; press ok; tap car; tap boat; wait 11s; expect deed 1 boat 1",
    "event": "tap deed 1; tap car; tap event grand-designs; tap deed 1; expect deed 1 car 5",
    "go": "press down; tap car; expect cash car 1700",
    "location-and-jail": location_and_jail,
    "roll": roll,
    "throw": throw,
    "guided-landing": "roll 1 2; tap car; expect deed 2 car 1; roll 1 2; tap boat; expect cash boat 1430",
    "guided-auction": 'roll 1 2; press ok; press ok; expect screen "20"',
    "guided-card-auction": "roll 1 2; press ok; tap boat; wait 11s; expect deed 2 boat 1",
    "guided-event": guided_event,
    "computers": plays_by_itself("roll 1 2; tap car; roll 1 2; tap boat"),
    "undo": undo,
    "end": end,
    "build": build,
    "pick-a-deed": pick_a_deed,
    "rewind": rewind,
    "trade": trade,
    "transfer": transfer,
    "bank": bank,
    "tax": tax,
    "boxed-roll": "press ok; wait 9s; expect turn boat",
    "boxed-computers": "press ok; wait 9s; press ok; wait 9s; expect turn cat; press ok; wait 9s; expect turn car",
    "bridge-roll": "roll 3 jewel; expect at car river 4",
    "second-die": f"{ON_THE_BRIDGE}; shake car tip; roll 1 idol; wait 20s; expect lying car",
    "choice": choice,
    "hold-on": f"{ON_THE_BRIDGE}; roll 1 idol; grip car on-time card; wait 9s; expect standing car",
    "bridge-computers": plays_by_itself("roll 1 jewel; roll 1 jewel"),
    "leave": leave,
    "page-buttons": page_buttons,
}
AT_THE_RESULTS = {"statistics": statistics, "again": again, "bridge-again": again, "page-buttons": page_buttons}


def carry_out(played, step, way):
    reader = Reader(played, step)
    try:
        reader.run(way) if isinstance(way, str) else way(reader)
    except AssertionError as error:
        raise AssertionError(f"{step}: {error}") from error


@pytest.mark.parametrize("language", ["en", slow("no")])
@pytest.mark.parametrize("mode", MODES)
def test_each_step_of_the_lobby_and_of_play(new_unit, mode, language):
    lobby = f"choose settings language {language};" * (language != "en") + MODES[mode]
    played = new_unit(lobby)
    steps = list(shown(played))
    start(Reader(played, "page-buttons"))
    assert list(shown(played)) == [step for step in steps if step not in IN_THE_LOBBY]
    saved = bytes(played.unit.bench.flash.image)
    for step in steps:
        if step in IN_THE_LOBBY:
            carry_out(new_unit(lobby), step, IN_THE_LOBBY[step])
        elif step == "goal":
            continue  # That takes a whole game, which has a test of its own.
        elif "computers" in step or "bridge-computers" not in steps:  # A computer would move between the steps' rolls.
            carry_out(new_unit("wait 3s", image=saved), step, IN_PLAY[step])


def test_the_bridge_is_won_at_start_with_two_jewels(new_unit):
    played = new_unit(f"{RACE}; expect ended")
    assert [who.at for who in played.game.explorers if who.canoe + who.pack == 2] == [0]


@pytest.mark.parametrize("ending", ["banking", "classic", "bridge"])
def test_each_step_at_the_results(new_unit, ending):
    script = f"choose {ending};" * (ending != "banking") + "tap car; tap boat; press ok; choose end-game; press ok"
    if ending == "bridge":
        script = f"{RACE}; wait 9s"
    played = new_unit(script)
    for step in shown(played):
        carry_out(new_unit("wait 3s", image=bytes(played.unit.bench.flash.image)), step, AT_THE_RESULTS[step])


def test_each_step_of_learning_the_cards(new_unit):
    played = new_unit(image=image_knowing("none"))
    assert list(shown(played)) == ["learn", "skip", "learn-later"]
    later = Reader(played, "learn-later")
    played.run('tap car; wait 2s; expect screen "Helicopter"; press ok; expect screen "Boat"; press up')
    played.run('expect screen "Helicopter"; press back; wait 3s; expect lobby')
    assert "cards" in later.choose(0).view.menu
