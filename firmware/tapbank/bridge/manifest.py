"""What the platform knows of Forbidden Bridge."""

from tapbank.engine.manifests import Manifest
from tapbank.loader import Feature

MANIFEST = Manifest(
    id="bridge",
    label="Forbidden Bridge",
    most_players=4,
    has_computers=True,
    program=Feature("tapbank.bridge.program", "Bridge", for_play=True),
    play=Feature("tapbank.bridge.play", "play", for_play=True),
    texts=("bridge",),
    box_texts=("bridge box",),
    menu={
        # The lobby
        "table": "Dice for the boxed game",
        "screen": "Play on the screen",
        "hold-on": "Play with Hold on!",
        "no-hold-on": "Play without Hold on!",
        "levels": "Levels for Hold on!",
        # A game
        "last-turn": "The last turn",
        "rematch": "Rematch",
        "new-game": "New game",
        "undo": "Undo the rematch",
    },
)
