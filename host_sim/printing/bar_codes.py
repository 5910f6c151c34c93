"""The bar codes on the backs of Ultimate Banking's 49 cards. The page's `barcode.js` reads them.

The codes are those of shreyans-gits/monopoly-eeprom-reverse-engineered and crazytheman/monopoly-banking-terminal on
GitHub, which agree. The sizes are shares of the card's width, measured on the first one's photograph of one card.
"""

from typing import NamedTuple

from tapbank import cards

_EVENTS = """grand-designs tornado-alley demolished rovers-revenge stargazing on-the-map its-a-boy house-party
what-a-ride pong - on-the-run boom-town stop-the-presses deal-of-the-week in-the-money haunted-house wibble-wobble
love-is-in-the-air highway-tax pick-your-own total-gridlock tis-the-season crime-down"""

# Each card is named as in a script.
NUMBERS = (
    {token: number for number, token in enumerate(cards.TOKENS[: cards.BOXED_TOKENS], 1)}
    | {f"deed {deed}": deed + 8 for deed in range(1, 23)}
    | {f"event {name}": number for number, name in enumerate(_EVENTS.split(), 45) if name != "-"}
)

Rectangle = tuple[float, float, float, float]  # These are its left, top, right and bottom.


class Sizes(NamedTuple):
    first_slot: float = 0.067
    pitch: float = 0.179
    bar: float = 0.096
    shift: float = 0.064  # A bar at the right of its slot is moved this far.
    top: float = 0.047
    bottom: float = 0.398
    cap_bottom: float = 0.105
    panel_left: float = 0.052
    panel_right: float = 0.955
    panel_top: float = 0.467


SIZES = Sizes()


def slots(card: str) -> str:
    """Returns where each of the five slots has its bar: `L`, `R`, or `-` for none.

    The outer four are the card's number in base 3, and the middle one says whether it is odd.
    """
    number = NUMBERS[card]
    digits = "".join("-RL"[number // weight % 3] for weight in (27, 9, 3, 1))
    return digits[:2] + "LR"[number % 2] + digits[2:]


def bars(code: str, sizes: Sizes = SIZES) -> list[Rectangle]:
    """Returns the bars of a code such as `--R-R`."""
    sides = ((slot, side) for slot, side in enumerate(code) if side != "-")
    lefts = (sizes.first_slot + slot * sizes.pitch + (side == "R") * sizes.shift for slot, side in sides)
    return [(left, sizes.top, left + sizes.bar, sizes.bottom) for left in lefts]


def cap(sizes: Sizes = SIZES) -> Rectangle:
    """Returns the cap across the middle slot, which the photographed card has."""
    left = sizes.first_slot + 2 * sizes.pitch
    return left, sizes.top, left + sizes.shift + sizes.bar, sizes.cap_bottom
