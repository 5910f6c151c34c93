"""Puts accents on a letter, within a line that is lower than the source fonts intend."""

Ink = frozenset[tuple[int, int]]  # A pixel is x and y, with y from the baseline: -1 is the last row above it.

ACUTE, CARON, CEDILLA, COMMA, MACRON, OGONEK = "\u0301", "\u030c", "\u0327", "\u0326", "\u0304", "\u0328"
# A mark's second form, if it has one, is for letters of an even width.
ABOVE = {
    "\u0300": ("#. .#",),
    ACUTE: (".# #.",),
    "\u0302": (".#. #.#", ".##. #..#"),
    "\u0303": (".#.# #.#.",),
    MACRON: ("###", "####"),
    "\u0306": ("#...# .###.", "#..# .##."),
    "\u0307": ("#",),
    "\u0308": ("#.#", "#..#"),
    "\u030a": (".#. #.# .#.",),
    "\u030b": (".#.# .#.#", ".#..# #..#."),
    CARON: ("#.# .#.",),
    "\u030f": ("#..#. .#..#",),
    "\u0311": (".###. #...#", ".##. #..#"),
    "\u0312": (".# ##",),
    "\u0313": ("## .#",),
    "\u0314": ("## #.",),
    "\u0342": (".#.# #.#.",),
}
BELOW = {
    "\u0323": (". #",),
    COMMA: (".# #.",),
    CEDILLA: (".# ##",),
    OGONEK: ("#. ##",),
    "\u0331": ("... ###", ".... ####"),
    "\u0345": ("#. .#",),
}


def drawn(rows: str, below: int = 0) -> Ink:
    lines = rows.split()
    return frozenset(
        (x, y + below - len(lines)) for y, line in enumerate(lines) for x, mark in enumerate(line) if mark == "#"
    )


def moved(ink: Ink, right: int, down: int) -> Ink:
    return frozenset((x + right, y + down) for x, y in ink)


def flush_left(ink: Ink) -> Ink:
    return moved(ink, -min(x for x, _ in ink), 0)


def width(ink: Ink) -> int:
    return max(x for x, _ in ink) + 1


def height(ink: Ink) -> int:
    """Returns how many rows the ink reaches above the baseline."""
    return -min(y for _, y in ink)


def squeezed(ink: Ink, ascent: int, descent: int) -> Ink:
    """Drops rows until the ink fits, each from the longest run of equal rows."""

    def fitted(ys: range, room: int) -> list[set[int]]:
        rows = [{x for x, y in ink if y == row} for row in ys]
        while len(rows) > room:
            runs = [0]
            for at in range(1, len(rows)):
                runs.append(runs[-1] + 1 if rows[at] == rows[at - 1] else 0)
            del rows[runs.index(max(runs)) if any(runs) else rows.index(set()) if set() in rows else 1]
        return rows

    above = fitted(range(-1, -height(ink) - 1, -1), ascent)
    below = fitted(range(max(y for _, y in ink) + 1), descent)
    return frozenset((x, y) for y, row in enumerate(above[::-1] + below, -len(above)) for x in row)


def _mark(forms: tuple[str, ...], body: Ink) -> Ink:
    return drawn(forms[-1] if width(body) % 2 == 0 else forms[0])


def over(marks: str, body: Ink) -> Ink:
    """Returns the marks for the top of a letter, side by side. A macron that comes second lies on the first mark."""
    ink = _mark(ABOVE[marks[0]], body)
    if marks == "\u0308" + ACUTE:
        return drawn("...#. #.#.#")
    for mark in marks[1:]:
        more = _mark(ABOVE[mark], body)
        ink |= moved(more, 0, -height(ink)) if mark == MACRON else moved(more, width(ink) + 1, 0)
    return ink


def put_over(body: Ink, marks: Ink, ascent: int) -> Ink:
    """Puts marks over a letter, with a row between if there is room, and over the stem of a letter such as L."""
    top = [x for x, y in body if y == -height(body)]
    left = (min(top) + max(top) + 2 - width(marks)) // 2 if len(top) == 1 else (width(body) + 1 - width(marks)) // 2
    if width(marks) <= width(body):
        left = min(max(left, 0), width(body) - width(marks))
    return flush_left(body | moved(marks, left, -min(height(body) + 1, ascent - height(marks))))


def put_before(body: Ink, marks: Ink, ascent: int) -> Ink:
    """Puts marks to the left of a letter, as Greek does with a capital."""
    return moved(body, width(marks) + 1, 0) | moved(marks, 0, height(marks) - min(height(body) + 1, ascent))


def put_after(body: Ink, ascent: int) -> Ink:
    """Adds the caron of ď, ľ and ť, which is written as an apostrophe."""
    top = -min(height(body) + 1, ascent)
    x = max(x for x, y in body if y <= top + 1) + 2
    return body | {(x, top), (x, top + 1)}


def put_under(body: Ink, mark: str, descent: int) -> Ink:
    ink = _mark(BELOW[mark], body)
    left = width(body) - width(ink) if mark == OGONEK else (width(body) - width(ink)) // 2
    return flush_left(body | moved(ink, max(left, 0) if mark == OGONEK else left, descent if mark == COMMA else 2))
