"""What the platform knows of classic Monopoly."""

from tapbank.classic.box import TitleDeeds
from tapbank.engine.manifests import Manifest
from tapbank.loader import Feature
from tapbank.money import editions
from tapbank.money.box import DEEDS

MANIFEST = Manifest(
    id="classic",
    label="Classic Monopoly",
    most_players=8,
    program=Feature("tapbank.classic.program", "Classic", for_play=True),
    play=Feature("tapbank.classic.play", "play", for_play=True),
    cards=(TitleDeeds(), DEEDS),
    preview=lambda settings: {"edition": editions.EDITION.current(settings), "own": editions.OWN_SETUP.hex()},
    texts=("money", "classic"),
    box_texts=("money box", "classic box"),
    menu={
        # The lobby
        "money-only": "Money only",
        "with-deeds": "With the deeds",
        "box": "Choose your box",
        "uk": "British",
        "us": "American",
        "no": "Norwegian, in kr",
        "own": "Our own",
        # A game
        "land-on-go": "Land on GO",
        "card-rent": "Rent by a Chance card",
        "income-tax": "Income tax",
        "super-tax": "Super tax",
        "jail-fine": "Jail fine",
        "pay": "Pay the bank",
        "collect": "Collect from the bank",
        "pay-each": "Pay each player",
        "collect-each": "Collect from each player",
        "repairs": "Repairs",
        "trade": "Trade",
        # An owner's deed
        "build": "Build",
        "sell": "Sell",
        "mortgage": "Mortgage",
        "unmortgage": "Lift mortgage",
        "nothing": "Nothing now",
    },
)
