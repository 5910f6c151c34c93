"""The map. A space is a number: the trail from Start to the platform, then the two banks."""

# The published rules leave the next four values to the toy.
CLIFF_SPACES = 3
RAILINGS = (1, 3, 5, 7, 9, 11, 13)  # These planks have a railing.
CROSSINGS = 4  # Logs and rocks join the banks at river spaces 1 to 4.
OVER = (5, 5, 5, 4, 4, 3, 3, 3, 2, 2, 1, 1, 1)  # Each plank hangs over the river space with this number.

START = 0
BEACH = 5
FIRST_PLANK = BEACH + CLIFF_SPACES + 1
PLATFORM = FIRST_PLANK + 13
LEFT = PLATFORM + 1
RIGHT = LEFT + 5
SPACES = RIGHT + 5

# Each stretch has a name and a first space. The last stretch comes first.
STRETCHES = (
    ("right", RIGHT),
    ("left", LEFT),
    ("platform", PLATFORM),
    ("plank", FIRST_PLANK),
    ("cliff", BEACH + 1),
    ("beach", BEACH),
    ("river", START),
)


def locate(space: int) -> "tuple[str, int]":
    """Returns a space's stretch and its number there, which is 0 for the beach and the platform."""
    for stretch, first in STRETCHES:
        if space >= first:
            return stretch, 0 if space in (BEACH, PLATFORM) else space - first + 1
    raise ValueError("no such space")


def name(space: int) -> str:
    """Returns a space's name as scripts write it, such as `plank 3` or `beach`."""
    stretch, number = locate(space)
    return "%s %d" % (stretch, number) if number else stretch


def is_plank(space: int) -> bool:
    return FIRST_PLANK <= space < PLATFORM


def has_railing(plank: int) -> bool:
    return plank - FIRST_PLANK + 1 in RAILINGS


def number(space: int) -> int:
    """Returns the number of the river space that a space is beside or over. The beach and the cliff count as 5."""
    if space >= LEFT:
        return (space - LEFT) % 5 + 1
    if space >= FIRST_PLANK:
        return OVER[min(space - FIRST_PLANK, 12)]
    return min(space + 1, 5)


def step(at: int, goal: int) -> int:
    """Returns the next space on a shortest way to the goal. The left bank wins a tie."""
    if at < LEFT:
        if goal < LEFT:
            return at + 1 if goal > at else at - 1
        if at == BEACH:
            return LEFT + 4 if goal < RIGHT else RIGHT + 4
        return at + 1 if at < BEACH else at - 1
    here = number(at)
    if goal < LEFT:
        return BEACH if here == 5 else at + 1
    if (at < RIGHT) == (goal < RIGHT):
        return at + 1 if goal > at else at - 1
    there = number(goal)
    if here > CROSSINGS:
        return BEACH if here == there == 5 else at - 1
    if at >= RIGHT:
        return at - 5
    crossing = min(there, CROSSINGS)
    return at + 5 if here == crossing else at + 1 if here < crossing else at - 1


def way(at: int, goal: int) -> "list[int]":
    """Returns the spaces after `at`, as far as the goal."""
    spaces = []
    while at != goal:
        at = step(at, goal)
        spaces.append(at)
    return spaces


def distance(at: int, goal: int) -> int:
    if at < LEFT and goal < LEFT:
        return abs(goal - at)
    if at >= LEFT and goal >= LEFT:
        return len(way(at, goal))
    return abs(min(at, goal) - BEACH) + 6 - number(max(at, goal))
