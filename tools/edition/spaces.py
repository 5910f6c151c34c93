"""Finds the deeds in a sheet that lists the 40 spaces of a classic board."""

from collections.abc import Sequence

from tapbank.classic.rules.board import DEEDS
from tapbank.host_sim.games.classic.faces import SPACES
from tapbank.money.rules.streets import STREETS
from tapbank.tools.edition import cells
from tapbank.tools.edition.rows import SUMMARY, Rows
from tapbank.tools.edition.sheets import is_blank

_GO = ("go", "start")


def _figures(rows: Rows, body: Sequence[int], column: str) -> dict[int, int]:
    found = {row: cells.figure(rows.cell(row, column)) for row in body}
    return {row: int(value) for row, value in found.items() if value is not None and abs(value) < 1000}


def listed(rows: Rows, body: Sequence[int]) -> list[int]:
    """Passes over totals, and over a note that stands by itself outside the names or below the board."""
    kept: list[int] = []
    for row in body:
        is_note = len(rows.filled(row)) == 1 and (is_blank(rows.cell(row, "name")) or len(kept) == len(SPACES))
        if not (is_note or any(SUMMARY.fullmatch(cells.plain(cell).rstrip(":")) for cell in rows.filled(row))):
            kept.append(row)
    return kept


def places(rows: Rows, body: Sequence[int]) -> dict[int, int]:
    """Returns each row's place on the board, with 0 for GO. It is empty unless the sheet goes by places."""
    numbers, positions = (_figures(rows, body, column) for column in ("number", "position"))
    beyond_the_deeds = sum(len(DEEDS) < number <= len(SPACES) for number in numbers.values())
    if beyond_the_deeds >= sum(space in STREETS for space in SPACES[len(DEEDS) + 1 :]):
        positions = positions or numbers
    elif numbers and (len(positions) < len(SPACES) or set(STREETS) <= set(numbers.values())):
        return {}
    if not positions:
        in_order = listed(rows, body)
        return {row: place for place, row in enumerate(in_order)} if len(in_order) == len(SPACES) else {}
    for row, place in positions.items():
        if place == len(SPACES) and cells.plain(rows.cell(row, "name")).casefold() in _GO:
            positions[row] = 0
    # Some lists count GO as 0 and others as 1. The right count finds the most streets, and no place off the board.
    streets = {place for place, space in enumerate(SPACES) if space in STREETS}
    given = set(positions.values())
    first = max(
        (0, 1),
        key=lambda go: (
            go - 1 not in given and go + len(SPACES) not in given,
            len(streets & {place - go for place in given}),
        ),
    )
    return {row: place - first for row, place in positions.items()}


def deeds_at(rows: Rows, by_row: dict[int, int]) -> dict[int, int]:
    """Returns each deed's row, and notes the faults of the places."""
    found: dict[int, int] = {}
    for row, place in by_row.items():
        if not 0 <= place < len(SPACES):
            rows.faults.append(f"{rows.at(row)}: the position is off the board, which has {len(SPACES)} spaces")
        elif isinstance(space := SPACES[place], str):
            if cells.figure(rows.cell(row, "rent1")) and cells.figure(rows.cell(row, "rent5")):
                rows.faults.append(f"{rows.at(row)}: this has rents, but no deed is at its place. GO must come first")
        elif found.setdefault(space, row) != row:
            rows.faults.append(f"{rows.at(row)}: this position is there twice, also in row {found[space]}")
    return found
