"""Why the rules said no."""

from tapbank.banking.state import BANK
from tapbank.ui.text import token_name, tr

REASON_TEXT = {
    "jailed": "{0} is in jail.",
    "already-jailed": "{0} is already in jail.",
    "too-poor": "{0} cannot pay that, even with deeds.",
    "not-theirs": "{0} does not own that deed.",
    "offered": "That deed has been given already.",
    "unowned": "Nobody owns that deed. Choose another.",
    "none-owned": "Nobody owns any deed that this would change.",
    "same-owner": "{0} owns both. Choose another's deed.",
    "same-player": "{0} is chosen. Tap a different bank card.",
    "not-the-mover": "Not that card. {0} landed here.",
    "nothing-to-undo": "There is nothing to undo.",
    "event-stands": "An Event cannot be undone, nor anything before it.",
    "roll-stands": "A roll cannot be undone, nor anything before it.",
}


def explain(reason: str, player: int = BANK) -> str:
    return tr(REASON_TEXT[reason], "" if player == BANK else token_name(player))
