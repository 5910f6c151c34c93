"""No game is lost by a slip, and nothing is set up twice, in any of the three games."""

import cuts
import pytest
from helpers import ROOT, START, backup_of, restored

from tapbank.engine import family, scores
from tapbank.host_sim.simulator import fresh_image, image_knowing
from tapbank.tools.device import contents

NEW = "choose new-game; press ok;"
END = "choose end-game; press ok;"
CUT = "power off; power on;"
# Each game has the way to its lobby, a move, and a check that the move was made.
GAMES = {
    "banking": ("", "press down; tap car;", "expect cash car 1700"),
    "classic": ("choose classic;", "press down; tap car;", "expect cash car 1700"),
    "bridge": ("choose bridge;", "roll 3 jewel; wait 9s;", "expect turn boat"),
}


def won(kind):
    """Returns a script that ends with Car's win."""
    if kind != "bridge":
        return f"{GAMES[kind][0]} {START}; {GAMES[kind][1]} {END}"
    race = (ROOT / "scenarios" / "bridge-race.tap").read_text()
    return race + "\nwait 20s\n"


def wins_of(one):
    return backup_of(one.run("wait 4s"))["wins"]


@pytest.mark.parametrize("kind", GAMES)
def test_false_starts_push_no_real_game_out(new_unit, kind):
    lobby, move, moved = GAMES[kind]
    real, false = f"{lobby} {START}; {move} {NEW}", f"{lobby} {START}; wait 1s; {NEW}"
    one = new_unit(real * 3 + false * 4 + CUT)
    for _ in range(3):
        one.run(f"{lobby} choose earlier game-3; {moved}; {NEW}")


@pytest.mark.parametrize(
    "false",
    [
        f"{START}; choose join; tap dog;",
        f"{START}; choose leave; tap jet; press ok;",
        "choose computer easy; tap car; press ok; wait 6s;",
    ],
)
def test_joining_leaving_and_a_computers_move_are_no_play(new_unit, false):
    one = new_unit(f"{START}; tap deed 22; tap car; {NEW}" + (false + NEW) * 3)
    new_unit("choose earlier game-3; expect deed 22 car 1", image=restored(backup_of(one)))


def test_a_rematch_can_be_undone_after_a_computer_has_begun_it(new_unit):
    one = new_unit(f"choose computer easy; tap car; press ok; {END}")
    results = one.view.game
    assert one.run("choose rematch; roll 2 3; choose undo; press ok").view.game == results
    one = new_unit("choose bridge computer hard computer hard; press ok")
    while not one.winners:
        one.run("press ok;" * 10)
    results = one.run("wait 20s").view.game
    assert one.run("choose rematch; wait 9s; choose undo; press ok").view.game == results


def test_a_new_game_with_a_finished_games_number_leaves_its_win(new_unit):
    one = new_unit(f"{START}; tap deed 1; tap car; {NEW} {won('banking')} {NEW}")
    wins = wins_of(one)
    assert wins_of(one.run(f"choose earlier game-1; {NEW} {START}; {NEW}")) == wins != {}


def test_false_starts_push_no_real_game_out_while_nothing_can_be_saved(new_unit):
    one = new_unit(f"fault flash full; {START}; press ok; tap deed 2; tap boat; {NEW}" + f"{START}; {NEW}" * 6)
    one.run(f"fault none; wait 9s; {CUT} choose earlier game-3; expect deed 2 boat 1")


@pytest.mark.parametrize("undo", ["choose undo", "choose correct rewind", "hold back 1s"])
@pytest.mark.parametrize("kind", ["banking", "classic"])
def test_undo_at_the_start_of_a_rematch_returns_to_the_results(new_unit, kind, undo):
    one = new_unit(won(kind))
    wins, results = wins_of(one), one.view.game
    one.run(f"choose rematch; {GAMES[kind][1]} choose undo; press ok; wait 5s; {CUT} {undo}; press ok")
    assert one.view.game == results and wins_of(one) == wins
    one.run("choose undo; press ok; choose undo; press ok; expect cash car 1500; choose undo")
    assert "nothing to undo" in one.screen.replace("\n", " ") and wins_of(one) == {}


def test_the_bridge_undoes_a_rematch_until_its_first_roll(new_unit, runtime):
    one = new_unit(won("bridge"), runtime=runtime)
    wins, results = wins_of(one), one.view.game
    one.run(f"choose rematch; {CUT} choose undo; press ok")
    assert one.view.game == results and wins_of(one) == wins
    assert "undo" not in one.run("choose rematch; roll 1 jewel").player.open_menu().choices()


def test_a_rematch_that_was_finished_and_wholly_undone_leaves_one_win(new_unit):
    one = new_unit(won("banking"))
    wins = wins_of(one)
    assert wins_of(one.run(f"choose rematch; {END} wait 4s;" + "choose undo; press ok;" * 2)) == wins


def test_the_game_behind_a_rematch_keeps_its_history_and_takes_no_earlier_games_place(new_unit):
    real = f"{START}; press down; tap boat; {NEW}"
    one = new_unit(real * 3 + f"{START};" + "press down; tap car;" * 25 + f"{END} choose rematch")
    one.run("press down; tap jet; wait 5s; choose undo; press ok; wait 5s;" + "choose undo; press ok;" * 27)
    one.run(f"expect cash car 1500; {END} choose rematch; {NEW} {START}; {END} {NEW}")
    assert len(one.run("choose earlier").view.menu) == 3
    assert "nothing to undo" in one.run(f"press back; {START}; choose undo").screen.replace("\n", " ")


def test_no_power_cut_in_a_rematch_or_its_undo_loses_the_results(new_unit):
    one = new_unit(won("banking") + "wait 5s")
    image = bytes(one.unit.bench.flash.image)
    operations = cuts.record(one.unit, "choose rematch; wait 2s; choose undo; press ok; wait 2s")
    for torn, _ in cuts.cut_images(image, operations):
        two = new_unit(image=torn)
        two.run("" if two.winners else "choose undo; press ok").run("expect winner car")
        assert wins_of(two)["car"] == {"played": 1, "won": 1}


def test_wins_that_were_emptied_stay_possible_after_a_correction(new_unit):
    document = backup_of(new_unit(won("classic") + NEW + f"{START}; press down; tap boat; {END} {NEW} wait 4s"))
    one = new_unit(image=restored(document | {"wins": {"boat": {"played": 1, "won": 1}}}))
    one.run("choose classic resume correct cash; tap boat; amount 5000; expect winner boat")
    assert wins_of(one) == {"boat": {"played": 1, "won": 1}}
    assert scores.wins({family.WINS: "1 2 0 1"}) == [1, 1, 0, 0]


def test_a_backup_leaves_out_a_setting_that_restore_would_refuse(new_unit):
    one = new_unit(START)
    one.probe("s = unit.storage.settings; unit.storage.save_at_once(s, {'language': 'xx', 'new': 'on', 'flip': 'on'})")
    assert backup_of(new_unit(image=restored(backup_of(one))))["settings"] == {"flip": "on"}


SET_UPS = [
    "choose own-dice rules pot starting-cash 1000 done; tap jet; choose computer hard; tap car",
    "choose classic money-only rules scale 20 done; tap boat; tap car",
    "choose bridge hold-on; tap boat; choose computer easy levels boat expert",
    "choose bridge table; tap jet; tap car",
]


@pytest.mark.parametrize("set_up", SET_UPS)
def test_three_presses_start_the_same_game_as_last_time(new_unit, set_up):
    one = new_unit(f"choose settings language no; {START}; {NEW} {set_up}; press ok")
    first = one.view.game
    one.run(f"{CUT} {NEW} wait 1s")
    for unit in (one, new_unit(image=restored(backup_of(one)))):
        assert "OK: som sist" in unit.screen
        again = unit.run("press ok; press ok; expect lobby; press ok").view.game
        assert (again.id, again.state) == (first.id, first.state)


def test_any_other_input_on_the_offer_acts_as_in_the_lobby(new_unit):
    one = new_unit(f"choose classic; {START}; {NEW} press ok")
    assert "Same as last time?" in one.screen and "Classic Monopoly" in one.screen
    assert one.run("press down").view.menu
    assert one.run("press back; press ok; tap car; tap dog; press ok").view.game.id == "banking"
    assert one.players == ["car", "dog"]


def test_a_rematch_is_the_last_game_that_was_started(new_unit):
    one = new_unit(f"{START}; choose leave; tap boat; press ok; {END} choose rematch; {NEW}" + "press ok;" * 3)
    assert one.players == ["car", "jet"]


@pytest.mark.parametrize(("kind", "title"), [("classic", "Classic Monopoly"), ("bridge", "Forbidden Bridge")])
def test_the_main_lobby_names_an_unfinished_game_and_resumes_it(new_unit, kind, title):
    lobby, move, moved = GAMES[kind]
    one = new_unit(f"{lobby} {START}; {move} {NEW} {CUT}")
    assert f"resume {title}" in one.screen
    one.run(f"choose resume-{kind}; {moved}")
    assert "resume" not in new_unit(won(kind) + NEW).screen


def test_an_unfinished_game_behind_a_finished_one_is_reached_through_its_lobby(new_unit):
    one = new_unit(f"choose classic; {START}; tap deed 1; tap car; {NEW} {won('classic')} {NEW}")
    one.run("choose resume-classic earlier game-1; expect deed 1 car 0")


def test_cards_that_are_left_in_another_lobby_are_asked_for_again(new_unit):
    assert "again" in new_unit("tap car; choose classic").screen
    assert "again" in new_unit("choose bridge; tap car; press back").screen
    assert "again" in new_unit("choose classic; tap car; press back; tap boat; choose classic").screen
    assert "again" not in new_unit("choose classic").screen
    assert "again" not in new_unit(f"choose classic; {START}; {NEW} press ok; press ok; press back").screen


@pytest.mark.parametrize("game", [START, f"choose guided; {START}; roll 1 2", *map(won, GAMES)])
def test_names_wins_and_settings_can_be_reached_in_a_game_and_its_results(new_unit, game):
    one = new_unit(game)
    before = one.view.game.state
    one.run('name car "Åse"; choose wins; press back; choose settings sound quiet')
    assert one.view.token_names[0] == "Åse" and one.view.game.state == before


@pytest.mark.parametrize(
    ("presses", "own", "street"), [(1, False, "Parkveien"), (2, False, "Old Kent Road"), (1, True, "")]
)
def test_a_new_units_language_chooses_its_streets(new_unit, presses, own, street):
    modules = contents.edition_modules(ROOT / "tests" / "data" / "editions" / "ukrainian.csv") if own else None
    one = new_unit("press down;" * presses + "press back", image=image_knowing("none"), modules=modules)
    first = one.unit.previews()["banking"]["names"][0]
    assert first == street or (own and not first.isascii() and first != "Parkveien")


@pytest.mark.parametrize("lobby", ["classic", "bridge"])
def test_back_at_the_end_of_the_wizard_stays_in_the_lobby(new_unit, lobby):
    assert new_unit(f"choose {lobby} cards learn-missing; press back", image=fresh_image()).view.game_id == lobby
