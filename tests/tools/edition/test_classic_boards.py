"""Sheets that describe a classic board, in each shape."""

import csv
import io

import pytest
from helpers import ROOT, START, backup_of, restored, slow, tapbank

from tapbank.banking.rules.board import PRICES
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.classic.faces import SPACES
from tapbank.tools.device import contents
from tapbank.tools.edition import model, reader

FOLDER = ROOT / "tests" / "data" / "classic-editions"
COPENHAGEN = reader.read(FOLDER / "copenhagen.csv")
AMOUNTS = ["price", *(f"rent{level}" for level in range(6))]


def read(folder, rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    (folder / "board.csv").write_text(text.getvalue(), encoding="utf-8")
    return reader.read(folder / "board.csv")


def spaces():
    """Copenhagen, with a row for each space."""
    for space in SPACES:
        if isinstance(space, str):
            yield [space, 4000 if "tax" in space else 0, *[0] * 6]
        elif space <= 22:
            yield [COPENHAGEN.names[space - 1], *COPENHAGEN.amounts[space - 1][:7]]
        else:
            yield [f"Rederi {space}", 4000, *[""] * 6]


@pytest.mark.parametrize("runtime", [[], slow(["--built"])])
@pytest.mark.parametrize("city", ["paris", "copenhagen"])
def test_the_published_cases_pass(city, runtime):
    assert tapbank("run", FOLDER / f"{city}.tap", "--edition", FOLDER / f"{city}.csv", *runtime).returncode == 0


def test_ultimate_banking_keeps_the_prices_of_a_sheet_that_it_could_read_before():
    assert COPENHAGEN.prices[0] == (1200, 200, 600, 1800, 3200, 5000)
    assert COPENHAGEN.amounts[0] == (1200, 50, 200, 600, 1800, 3200, 5000, 0)


@pytest.mark.parametrize(("heading", "first"), [(None, 0), ("position", 0), ("Position", 1), ("number", 0), ("Nr", 1)])
def test_forty_spaces_go_by_their_place(tmp_path, heading, first):
    rows = [[at] * bool(heading) + row for at, row in enumerate(spaces(), first)]
    top = [["Matador"], [heading] * bool(heading) + ["name", *AMOUNTS]]
    edition = read(tmp_path, [*top, *(rows[::-1] if heading else rows), ["Currency", "kr"], ["Total", 9]], ";")
    assert (edition.names, edition.amounts[:22]) == (COPENHAGEN.names, COPENHAGEN.amounts[:22])
    assert (edition.prices, edition.currency, edition.others[4]) == (PRICES, "kr", "Rederi 27")


def test_forty_spaces_that_do_not_start_at_go_are_refused(tmp_path):
    rows = list(spaces())
    with pytest.raises(UserError, match="GO must come first"):
        read(tmp_path, [["name", *AMOUNTS], *rows[1:], rows[0]])


def test_numbers_and_names_give_the_standard_prices_and_other_figures_are_remarked_on(tmp_path):
    edition = read(tmp_path, [["number", "name", "Prix"], *([n, f"Rue {n}", 9] for n in range(1, 23))])
    assert (edition.prices, edition.amounts) == (PRICES, ()) and "'Prix' are left out" in edition.remarks[0]
    assert "Station 1, Station 2" in edition.uses()[1]


def test_unknown_headings_are_listed_beside_the_needed_ones(tmp_path):
    with pytest.raises(UserError, match=r"needs the columns number, name.*has 'Nom', 'Prix', 'Loyer 0'"):
        read(tmp_path, [["Nom", "Prix", "Loyer 0"], *([f"Rue {n}", 60, 2] for n in range(22))], ";")


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_the_classic_template_reads_back_as_its_box(tmp_path, ending):
    assert (
        tapbank("edition", "template", "--game", "classic", "--names", "no", tmp_path / f"t.{ending}").returncode == 0
    )
    edition = reader.read(tmp_path / f"t.{ending}")
    assert (edition.amounts, edition.currency, edition.remarks) == (model.published_classic("no").amounts, "kr", ())
    assert (
        "Classic Monopoly uses these names and its own" in tapbank("edition", "check", tmp_path / f"t.{ending}").stderr
    )


def test_a_game_keeps_its_board_on_a_unit_with_another_edition_or_none(new_unit, tmp_path):
    read(tmp_path, [["name", *AMOUNTS], *spaces(), ["currency", "€"]])
    one = new_unit(f"choose classic box own; {START}", modules=contents.edition_modules(tmp_path / "board.csv"))
    for other in (contents.edition_modules(ROOT / "tests" / "data" / "editions" / "ukrainian.csv"), {}):
        two = new_unit("tap deed 1", image=restored(backup_of(one)), modules=other)
        assert two.unit.pixels() == one.run("tap deed 1").unit.pixels() and "€ 1,200" in two.screen
        two.run("tap car; tap deed 1; tap boat; expect cash boat 1450")


def streets():
    return [[deed, COPENHAGEN.names[deed - 1], *COPENHAGEN.amounts[deed - 1][:7]] for deed in range(1, 23)]


@pytest.mark.parametrize(
    "rents",
    [
        ["Rent", *AMOUNTS[2:]],
        ["Rent", "1 House", "2 Houses", "3 Houses", "4 Houses", "Hotel"],
        [*AMOUNTS[1:6], "Hotel"],
    ],
)
def test_a_title_deeds_words_head_the_rents(tmp_path, rents):
    edition = read(tmp_path, [["number", "name", "price", *rents], *streets(), [23, "Rederi", 4000]])
    assert (edition.prices, edition.amounts[:22]) == (PRICES, COPENHAGEN.amounts[:22])
    assert "about 20 times the standard ones, so set the scale" in edition.uses()[1]


def test_amounts_under_unknown_headings_are_told_which_headings_they_need(tmp_path):
    edition = read(tmp_path, [["number", "name", "Prix", *(f"Loyer {level}" for level in range(6))], *streets()])
    assert "no amount was read" in edition.remarks[-1] and "rent0" in edition.remarks[-1]


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ([["number", "name", *AMOUNTS[:-1], "Loyer"], *streets()], "no column rent5"),
        ([["number", "name", *AMOUNTS], *streets(), [23, *streets()[0][1:]]], "Number the streets 1 to 22"),
        ([["name", *AMOUNTS], *spaces(), ["Visiting", 0]], "It lists 41 spaces"),
    ],
)
def test_a_board_that_would_be_misread_is_refused(tmp_path, rows, fault):
    with pytest.raises(UserError, match=fault):
        read(tmp_path, rows)


def test_go_may_be_the_fortieth_space(tmp_path):
    rows = [[at or 40, row[0]] for at, row in enumerate(spaces())]
    assert read(tmp_path, [["position", "name"], *rows]).names == COPENHAGEN.names


def test_a_single_column_of_names_keeps_its_currency(tmp_path):
    assert read(tmp_path, [["name"], *([row[0]] for row in spaces()), ["currency", "€"]]).currency == "€"
