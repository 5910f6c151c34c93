"""The rules that a table may change before a game."""

from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules.state import DOUBLE_GO, TAP_BIDS, TRANSFERS
from tapbank.money.rules.state import POT
from tapbank.money.views.house_rules import AUCTIONS, TIME_LIMITS, HouseRules

HOUSE_RULES = HouseRules(
    MANIFEST.menu,
    (
        ("starting-cash", (500, 1000, 1500, 2000, 2500, 3000, 5000)),
        ("go-money", (0, 100, 200, 300, 400, 500)),
        ("double-go", DOUBLE_GO),
        ("pot", POT),
        ("auction", AUCTIONS),
        ("time-limit", TIME_LIMITS),
        ("transfers", TRANSFERS),
        ("tap-bids", TAP_BIDS),
    ),
)
