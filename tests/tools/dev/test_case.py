"""The committed meshes, measured against the parts. Lengths are in millimetres, from the inside's front left corner."""

import json
import re
import struct
from collections import Counter
from functools import cache

import pytest

from tapbank.host_sim import paths

PICTURES = {"0.96": (21.7, 10.9), "1.3": (29.4, 14.7), "2.42": (55.0, 27.5)}
BOARDS = {"0.96": (27.3, 27.8), "1.3": (35.4, 33.5), "2.42": (72, 44)}
PARTS = ["base", "drawer", *(f"lid-{screen}" for screen in PICTURES)]
DEPTH, FLOOR = 104, 2


@cache
def triangles(part):
    data = (paths.BOARDS / "case" / f"{part}.stl").read_bytes()
    found = [(each[:3], each[3:6], each[6:]) for each in struct.iter_unpack("<12x9f2x", data[84:])]
    assert len(found) == int.from_bytes(data[80:84], "little") > 0
    return found


def size(part):
    axes = zip(*(corner for triangle in triangles(part) for corner in triangle), strict=True)
    return [max(values) - min(values) for values in axes]


def walls(part, point, axis):
    """Where a line through the point, along an axis, meets the surface."""
    u, v = (other for other in range(3) if other != axis)
    found = []
    for triangle in triangles(part):
        # The offsets keep the line off the triangles' edges.
        flat = [(corner[u] - point[u] - 0.0013, corner[v] - point[v] - 0.0007) for corner in triangle]
        weights = [flat[i - 2][0] * flat[i - 1][1] - flat[i - 2][1] * flat[i - 1][0] for i in range(3)]
        if min(weights) > 0 or max(weights) < 0:
            found.append(sum(w * corner[axis] for w, corner in zip(weights, triangle, strict=True)) / sum(weights))
    return sorted(found)


def gap(part, point, axis):
    """The free length through the point, between the nearest surfaces on both sides."""
    found = walls(part, point, axis)
    before = [at for at in found if at < point[axis]]
    assert len(before) % 2 == 0, "the point is inside the plastic"
    return found[len(before)] - before[-1]


@pytest.mark.parametrize("part", PARTS)
def test_the_meshes_are_manifold_and_fit_a_180_mm_bed(part):
    edges = Counter((corners[i - 1], corners[i]) for corners in triangles(part) for i in range(3))
    assert all(count == edges[end, start] == 1 for (start, end), count in edges.items())
    assert max(size(part)) <= 180


def test_the_page_gives_the_cases_size():
    width, depth, height = size("base")
    page = (paths.BOARDS / "case/README.md").read_text(encoding="utf-8")
    assert f"{width:.0f} x {depth:.0f} x {height + FLOOR:.0f} mm" in page


def test_the_buttons_have_the_names_that_the_screen_uses(new_unit):
    model = (paths.BOARDS / "case/case.scad").read_text(encoding="utf-8")
    names = json.loads(re.search(r"names = (.*);", model)[1])
    unit = new_unit("choose self-test; press ok; press ok")
    for name in sorted(names, key=["Up", "Down", "OK", "Back"].index):
        unit.run(f'expect screen "Press {name}"; press {name.lower()}')
    unit.run('expect screen "No faults found."')


def test_a_half_size_breadboard_fits_between_its_brackets():
    corner = (70, 22, FLOOR + 1)
    assert 55 < gap("base", corner, 0) < 59
    assert 83 < gap("base", corner, 1) < 87


@pytest.mark.parametrize("breadboard", [8.5, 10])
def test_a_usb_plug_reaches_a_pico_that_stands_chips_up_on_the_breadboard(breadboard):
    socket = FLOOR + breadboard + 2.5 + 1 + 1.3
    for x in (96 - 6, 96 + 6):
        for z in (socket - 4, socket + 4):
            assert max(walls("base", (x, 0, z), 1)) < DEPTH / 2


def test_the_drawer_takes_three_aa_cells_and_clicks_into_the_wall():
    assert gap("drawer", (30, DEPTH / 2, 3), 0) > 58 and gap("drawer", (30, DEPTH / 2, 3), 1) > 48
    opening = gap("base", (-1, DEPTH / 2, FLOOR + 5), 1)
    sides, catches = (walls("drawer", (x, 0, 5), 1) for x in (30, 2))
    assert 0.4 < opening - (sides[-1] - sides[0]) < 1.2
    bend = (catches[-1] - catches[0] - opening) / 2
    assert 0.4 < bend < (gap("drawer", (2, DEPTH / 2, 5), 1) - 48) / 2


@pytest.mark.parametrize("screen", PICTURES)
def test_each_lid_shows_its_screens_whole_picture(screen):
    window = (49, DEPTH - 67, 1.9)  # a lid is printed face down
    for axis, picture in enumerate(PICTURES[screen]):
        assert picture + 1.5 < gap(f"lid-{screen}", window, axis) < picture + 4


@pytest.mark.parametrize("screen", BOARDS)
def test_each_lid_has_room_for_its_screens_board(screen):
    width, height = BOARDS[screen]
    for side in (-1, 1):
        x, y = 49 + side * width / 2, DEPTH - 66 + side * height / 2
        assert gap(f"lid-{screen}", (x, y, 3), 0) > width and gap(f"lid-{screen}", (x, y, 3), 1) > height
