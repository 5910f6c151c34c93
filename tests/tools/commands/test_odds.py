"""`tapbank odds` with an edition, and its list of games."""

import csv

import pytest
from helpers import ROOT, tapbank

EDITION = ROOT / "tests" / "data" / "editions" / "ukrainian.csv"
GAMES = 6


def odds(folder, game, *flags):
    done = tapbank("odds", game, "hard", "easy", "easy", "--games", GAMES, "--output", "games.csv", *flags, cwd=folder)
    assert done.returncode == 0, done.stderr
    with (folder / "games.csv").open(newline="") as file:
        return done.stdout, list(csv.DictReader(file))


def test_the_rows_add_up_to_the_report(tmp_path):
    report, rows = odds(tmp_path, "banking")
    assert [[row[f"seat {seat}"] for seat in "123"].index("hard") for row in rows] == [0, 2, 1] * 2
    assert f"hard {sum(row['seat ' + row['winners']] == 'hard' for row in rows) / GAMES:.1%}" in report
    for row in rows:
        assert int(row["wealth " + row["winners"]]) == max(int(row[f"wealth {seat}"]) for seat in "123")
    assert list(odds(tmp_path, "bridge")[1][0]) == ["game", "seat 1", "seat 2", "seat 3", "winners", "turns"]


def test_equal_players_get_a_share_for_each_seat(tmp_path):
    done = tapbank("odds", "banking", "easy", "easy", "--games", 7, "--output", "games.csv", cwd=tmp_path)
    with (tmp_path / "games.csv").open(newline="") as file:
        second = sum(row["winners"] == "2" for row in csv.DictReader(file))
    assert f"seat 2 {second / 7:.1%}" in done.stdout


def test_an_editions_prices_are_played_with(tmp_path):
    header = "number,name,price,rent1,rent2,rent3,rent4,rent5\n"
    (tmp_path / "dear.csv").write_text(
        header + "".join(f"{n},Street {n},10,9000,9001,9002,9003,9004\n" for n in range(1, 23))
    )
    usual, dear = (odds(tmp_path, "banking", *flags)[1] for flags in ((), ("--edition", "dear.csv")))
    assert max(int(row["turns"]) for row in dear) < min(int(row["turns"]) for row in usual)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("bridge", "--edition", "own.csv"), "takes no --edition"),
        (("banking", "--edition", "own.csv", "--output", "own.csv"), "for something else"),
        (("banking", "--output", "own.csv"), "left as it is"),
        (("banking", "--output", "missing/games.csv"), "missing"),
        (("banking", "--output", "games.xlsx"), "must end in .csv"),
    ],
)
def test_a_slip_is_refused_before_any_game(tmp_path, words, said):
    (tmp_path / "own.csv").write_bytes(EDITION.read_bytes())
    done = tapbank("odds", words[0], "easy", "easy", "--games", 2, *words[1:], cwd=tmp_path)
    assert (done.returncode, said in done.stderr, "Played" in done.stderr) == (2, True, False)
    assert (tmp_path / "own.csv").read_bytes() == EDITION.read_bytes()
