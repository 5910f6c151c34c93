"""What the platform knows of Ultimate Banking."""

from tapbank.banking import editions
from tapbank.banking.box import Deeds, Events
from tapbank.engine.interface import Manifest
from tapbank.loader import Feature

MANIFEST = Manifest(
    id="banking",
    title="Ultimate Banking",
    most_players=8,
    has_computers=True,
    program=Feature("tapbank.banking.program", "Banking", for_play=True),
    cards=(Deeds(), Events()),
    settings=(editions.EDITION,),
    preview=lambda settings: {"names": editions.names(settings), "prices": editions.own_prices(settings)},
    texts=("money", "banking"),
    box_texts=("banking box",),
    menu={
        # The lobby
        "guided": "Guided play",
        "own-dice": "Own dice",
        "ordinary": "Ordinary play",
        "rules": "House rules",
        # Its house rules
        "starting-cash": "Starting cash",
        "go-money": "GO money",
        "double-go": "Double pay on GO",
        "pot": "Free Parking pot",
        "auction": "Auction length",
        "time-limit": "Time limit",
        "transfers": "Money transfers",
        "tap-bids": "Bid by tapping",
        "done": "Done",
        # A game
        "go": "Pass GO",
        "land-on-go": "Land on GO",
        "location": "Location",
        "jail": "Jail",
        "parking": "Free Parking pot",
        "transfer": "Transfer money",
        "undo": "Undo",
        "hint": "A hint",
        "standings": "Standings",
        "deeds": "All deeds",
        "history": "History",
        "end-game": "End the game",
        "new-game": "New game",
        "join": "Join the game",
        "leave": "Leave the game",
        "rematch": "Rematch",
        "correct": "Correct a mistake",
        # Its corrections
        "cash": "Set a player's cash",
        "deed": "Set a deed",
        "rewind": "Rewind one step",
        # The ways out of jail
        "pay": "Pay M100",
        "doubles": "Rolled doubles",
        "miss": "Missed doubles",
        # Own dice
        "no-doubles": "No doubles",
    },
)
