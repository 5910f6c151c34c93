"""The rules that a table may change before a game."""

from tapbank.classic.manifest import MANIFEST
from tapbank.money.rules.state import POT
from tapbank.money.views.house_rules import AUCTIONS, TIME_LIMITS, HouseRules

SCALES = (1, 20, 100, 10_000)

HOUSE_RULES = HouseRules(
    MANIFEST.menu,
    (
        ("scale", SCALES),
        ("starting-cash", ()),
        ("go-money", ()),
        ("pot", POT),
        ("auction", AUCTIONS),
        ("time-limit", TIME_LIMITS),
    ),
)
