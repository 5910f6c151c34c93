"""Forbidden Bridge as players meet it."""

import itertools
import json
import random

import pytest
from helpers import ROOT, START, assert_legible

from tapbank import cards
from tapbank.bridge.rules import state, trail
from tapbank.host_sim.games.bridge import players as bots
from tapbank.host_sim.games.bridge import saved
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.words import BadLine
from tapbank.host_sim.storage import data, images
from tapbank.host_sim.view import Text
from tapbank.store.journal import Journal
from tapbank.ui import lang

TWO = "choose bridge; tap car; tap boat; press ok;"
# Car is on plank 8 with a jewel, and Boat, on river 5, is to roll.
CARRYING = TWO + "roll 6 jewel; roll 1 jewel;" * 4 + "roll 6 jewel;"
CHOOSING = CARRYING + "shake car fall left drop right; roll 3 idol;"
GALLERY = (ROOT / "docs" / "pictures" / "bridge.tap").read_text(encoding="utf-8").splitlines()


def test_a_turn_is_one_press_and_one_save_which_comes_before_any_frame_that_tells_the_roll(new_unit):
    unsaved_frames = set()
    for number in (2, 5):
        one = new_unit(TWO)
        before = one.view.game.state
        written = []

        def note_the_flash(one=one, before=before, written=written):
            if not written and one.unit.view().moving:
                stored = Journal(data.MemoryFiles.in_image(one.unit.bench.flash.image), "bridge").head.state
                unsaved_frames.add(one.unit.pixels()) if stored == before else written.append(stored)

        one.unit.after_step = note_the_flash
        one.run(f"roll {number} jewel")
        one.unit.after_step = None
    assert len(unsaved_frames) == 1
    assert one.player.watch().game.state == written[0]
    one.run('expect turn boat; expect screen "Car goes to"; expect screen "Boat rolls"')


def test_a_press_skips_the_animation_and_counts(new_unit):
    one = new_unit(TWO + "roll 6 jewel")
    assert one.view.moving
    one.run("press ok; expect turn car; press down")
    assert "new-game" in one.view.menu


def test_a_press_that_skips_to_a_choice_does_not_answer_it_and_nothing_else_closes_it(new_unit):
    one = new_unit(CHOOSING + "press ok")
    assert (one.view.moving, one.view.menu) == (False, ["right-3", "idol"])
    one.run("press back; tap car; expect refused; wait 40s; expect at boat river 5; hold back 5s; press back")
    one.run("choose idol; expect at boat cliff 2; expect turn car")


def test_a_power_cut_gives_no_second_roll_and_the_choice_and_the_line_come_back(new_unit, runtime):
    one = new_unit(CHOOSING + "power off; power on; expect at car left 3; expect turn boat", runtime=runtime)
    one.run("choose right-3; power off; power on; expect at boat right 4; expect turn car")
    one.run('expect screen "Car falls off!"; choose last-turn; expect screen "Boat rolls 3"')
    one.run('press ok; expect screen "Boat goes to right 4"')


def test_a_roll_that_cannot_be_saved_is_not_shown_until_the_players_agree(new_unit):
    one = new_unit(TWO + 'fault flash full; roll 2 jewel; expect screen "Not saved"; press back; expect at car river 1')
    one.run('roll 3 jewel; press ok; expect at car river 4; wait 5s; expect screen "NOT SAVED"')


def test_thefts_and_pushes_are_menus(new_unit):
    one = new_unit(TWO + "roll 6 jewel; roll 6 jewel; roll 6 jewel; roll 1 explorer")
    assert one.player.watch().menu == ["push-car", "no-push"]
    one.run("choose no-push; roll 6 jewel; roll 6 jewel; roll 6 jewel; roll 1 jewel; roll 6 jewel; roll 2 jewel")
    assert one.player.watch().menu == ["steal-car", "no-steal"]
    one.run('choose steal-car; expect pack boat 1; expect pack car 0; press back; expect screen "Boat robs Car"')


def test_a_fixed_fate_holds_for_the_next_shake_only(new_unit):
    one = new_unit(TWO + "roll 6 jewel; roll 6 jewel; roll 4 jewel; shake boat fall left; shake car stay; roll 1 idol")
    assert one.unit.probe("unused") == []
    one.run("expect standing boat; expect at boat cliff 2")


def test_cards_show_an_explorer_or_are_refused(new_unit):
    one = new_unit(CARRYING + 'tap car; expect accepted; expect screen "Car: plank 8"; expect screen "Backpack 1"')
    one.run("tap jet; expect refused; tap deed 3; expect refused; expect turn boat")
    one.run('pick boat; expect screen "Boat: river 5"')


def test_the_lobby_takes_four(new_unit):
    new_unit("choose bridge; tap car; tap boat; tap jet; tap cat; tap dog; expect refused; press ok; expect playing")


def test_each_game_waits_while_the_other_is_played_and_only_one_is_in_memory(new_unit, runtime):
    one = new_unit(START + "; choose go; tap car; choose new-game; press ok;" + TWO + "roll 4 jewel", runtime=runtime)
    one.run("choose new-game; press ok; expect lobby; choose resume; expect cash car 1700")
    assert one.probe("import sys; result = sorted(name for name in sys.modules if 'bridge' in name)") == [
        "tapbank.bridge",
        "tapbank.bridge.manifest",
    ]
    one.run("choose new-game; press ok;" + START + "; power off; power on; choose new-game; press ok")
    one.run("choose bridge resume; expect at car river 5; expect turn boat; power off; power on; expect turn boat")


def test_table_mode_rolls_keeps_the_turn_and_says_what_the_die_allows(new_unit, runtime):
    one = new_unit("choose bridge table; tap car; tap boat; press ok; expect turn car", runtime=runtime)
    one.run('roll 4 idol; wait 1s; expect screen "press the idol. Then move 4"; expect turn boat')
    one.run('roll 2 jewel; power off; power on; expect screen "Move 2. Before or after"; expect turn car')
    one.run('roll 6 explorer; wait 1s; expect screen "push"; tap boat; expect screen "Boat is in this game"')
    with pytest.raises(runner.Failed, match="table mode"):
        one.run("expect at car river 1")


def test_the_bots_finish_a_game_and_the_winner_stays(new_unit):
    one, said = new_unit("seed 3"), []
    bots.play(one.player, 2, random.Random(3), said.append)
    winner = said[-1].removesuffix(" wins")
    assert said[-3] == f"{winner}: 2 jewels, at Start"
    one.run(f'press ok; power off; power on; expect winner {winner}; expect screen "{winner} wins"')
    one.run("hold back 5s; press ok; expect lobby")


@pytest.mark.parametrize(
    "line, message",
    [
        ("roll 4 idle", "did you mean 'idol'"),
        ("expect at car plank 14", "from 1 to 13"),
        ("expect jewels beach 1", "is not a place"),
        ("shake car fall", "a bank"),
        ("shake car stay drop left", "drops nothing"),
    ],
)
def test_a_wrong_line_is_explained(line, message):
    with pytest.raises(BadLine, match=message):
        parser.parse_line(line)


@pytest.mark.parametrize("code", lang.codes())
def test_the_gallery_is_legible(new_unit, code):
    lines = [line for line in GALLERY if not line.startswith(("screenshot", "#"))]
    assert new_unit(f"choose settings language {code};" + ";".join(lines)).view.language == code


DRAW = """
import gc, sys
from tapbank.bridge.dialogues import choices
from tapbank.bridge.views import screens, animation, narration
from tapbank.bridge.rules import state
from tapbank.ui.screen import Screen
result = []
def draw(screen):
    unit.ui.screen = screen
    loop._show()
    result.append(list(loop.canvas.texts))
    if len(result) %% 8 == 0 and sys.implementation.name == 'micropython':
        gc.collect()  # or the texts are strewn over the heap, and leave no block for the answer
data, note, happenings = %r
game = state.unpack(data, note)
draw(choices.Choice(game).screen() if 0 < game.phase < state.WON else screens.home(game))
for screen in screens.last_turn(game) + [screens.explorer(game, game.tokens()[0])]:
    draw(screen)
for screen, _ in animation.Animation(game).frames(happenings):
    draw(screen)
"""


def _draw(one, cases):
    screens = [
        texts for game, happenings in cases for texts in one.probe(DRAW % ((game.pack(), game.note(), happenings),))
    ]
    for texts in screens:
        assert_legible([Text(*text) for text in texts])
    return screens


@pytest.mark.parametrize("code", lang.codes())
def test_every_happening_choice_and_frame_is_legible_with_the_longest_names(new_unit, code):
    cases = []
    values = {state.ROLL: 26, state.FALL: trail.LEFT + 3, state.DROP: trail.RIGHT, state.STEP: trail.FIRST_PLANK + 12}
    for kind in range(state.WIN + 1):
        game = state.Game((1, 3, 5, 7))
        for who in game.explorers:
            who.at = trail.PLATFORM if kind == state.TAKE else trail.FIRST_PLANK + 11
        game.explorers[0].canoe = game.explorers[1].pack = 1
        game.happenings = [(kind, 0, values.get(kind, 1))]
        cases.append((game, game.happenings))
    for space in range(trail.SPACES):
        game = state.Game((1, 3, 5, 7))
        game.explorers[0].at, game.happenings = space, [(state.STEP, 0, space)]
        cases.append((game, []))
    for space in range(trail.LEFT, trail.SPACES):
        game = state.Game((1, 3, 5, 7))
        game.phase, game.steps, game.loose[space - trail.LEFT], game.explorers[0].at = state.GOAL, 6, 1, trail.PLATFORM
        game.idol = 0
        cases.append((game, []))
    for action, phase, boxed in [(1, state.THEFT_FIRST, 0), (2, state.PUSH_CHOICE, 0), *((n, 0, 1) for n in range(3))]:
        game = state.Game((3, 1), boxed)
        game.phase, game.number, game.action, game.explorers[1].pack = phase, 6, action, 1
        game.explorers[0].at = game.explorers[1].at = trail.FIRST_PLANK
        cases.append((game, []))
    assert len(_draw(new_unit(f"choose settings language {code};" + TWO, runtime="micropython"), cases)) > 500


def test_no_tile_on_the_map_hides_another():
    from tapbank.bridge.views import overview

    rng = random.Random(5)
    for _ in range(3000):
        game, near = state.Game(range(4)), rng.sample(range(trail.SPACES), 2) + [4, 5, 6, 7, 8, 27]
        for who in game.explorers:
            who.at = rng.choice(near)
        spots = overview.spots(game)
        assert all(4 <= x <= 123 and 7 <= y <= 45 for x, y in spots)
        assert all(abs(a[0] - b[0]) >= 10 or abs(a[1] - b[1]) >= 8 for a, b in itertools.combinations(spots, 2))


def test_whatever_check_lets_through_can_be_described_and_shown(new_unit):
    one = new_unit(CHOOSING)
    note, _, good = one.unit.entry(0)
    assert saved.describe(good)["explorers"]["car"] == {
        "at": "left 3",
        "lying": True,
        "at the edge": False,
        "pack": 0,
        "canoe": 0,
    }
    passed, refused = [], 0
    for at, value in itertools.product(range(len(good + note)), (0, 1, 2, 5, 22, 33, 64, 255)):
        changed = bytearray(good + note)
        changed[at] = value
        parts = bytes(changed[: state.SIZE]), bytes(changed[state.SIZE :])
        try:
            saved.check(*parts)
        except ValueError:
            refused += 1
            continue
        json.dumps(saved.describe(parts[0]))
        passed.append((state.unpack(*parts), []))
    assert refused > 100 and len(_draw(one, passed)) > 100
    for wrong in ((good[:-1], note), (b"", b""), (good, note[:-1])):
        with pytest.raises(ValueError, match="a bridge game with"):
            saved.check(*wrong)


@pytest.mark.emulator
def test_a_whole_game_on_the_stock_image(new_unit, either_uf2):
    from tapbank.tools.dev.bench import latency, recording

    started = bytes(new_unit(TWO).unit.bench.flash.image)
    seeded = {"boot.py": b"import random; random.seed(120)"}  # a short game, with a fall in it
    pico = latency.switched_on(either_uf2, recording.with_firmware(started, seeded, either_uf2))
    for _ in range(300):
        pico.set_button("ok", True)
        pico.wait(100)
        pico.set_button("ok", False)
        pico.wait(80)
        files = data.MemoryFiles.among(images.files_in(pico.file_system()))
        game = state.unpack(Journal(files, "bridge").head.state)
        if game.phase == state.WON:
            break
    saved.check_game(game)
    winner = game.explorers[game.mover]
    assert (game.phase, winner.at, winner.pack) == (state.WON, trail.START, 1)
    assert cards.TOKENS[winner.token] in ("car", "boat")
    assert pico.restarts == 0 and files.read("crash.log") is None
