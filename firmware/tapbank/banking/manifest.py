"""What the platform knows of Ultimate Banking."""

from tapbank.banking.box import Events
from tapbank.engine.manifests import Manifest
from tapbank.loader import Feature
from tapbank.money import editions
from tapbank.money.box import DEEDS

MANIFEST = Manifest(
    id="banking",
    label="Ultimate Banking",
    most_players=8,
    has_computers=True,
    program=Feature("tapbank.banking.program", "Banking", for_play=True),
    play=Feature("tapbank.banking.play", "play", for_play=True),
    cards=(DEEDS, Events()),
    settings=(editions.EDITION,),
    preview=lambda settings: {"names": editions.names(settings), "prices": editions.own_prices(settings)},
    texts=("money", "banking"),
    box_texts=("money box", "banking box"),
    menu={
        # The lobby
        "guided": "Guided play",
        "own-dice": "Own dice",
        "ordinary": "Ordinary play",
        # A game
        "land-on-go": "Land on GO",
        "location": "Location",
        "jail": "Jail",
        "hint": "A hint",
        # The ways out of jail
        "pay": "Pay M100",
        "doubles": "Rolled doubles",
        "miss": "Missed doubles",
        # Own dice
        "no-doubles": "No doubles",
    },
)
