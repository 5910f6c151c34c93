"""The game's cards and board, for `tapbank labels`. They are our own drawings."""

from collections.abc import Sequence
from functools import partial

from tapbank.banking.rules.board import DEEDS
from tapbank.host_sim.games.banking import faces
from tapbank.host_sim.games.banking.printed import board, cards
from tapbank.host_sim.games.money.faces import colour_of
from tapbank.host_sim.games.money.printed import deed_back
from tapbank.host_sim.printing import Card, Printed


def printed(names: Sequence[str], prices: Sequence[Sequence[int]]) -> Printed:
    """Returns the deeds, the Events and the board. `names` are as the firmware's `editions.names` gives them."""
    deeds = [
        Card(
            partial(cards.deed, number=deed, name=names[deed - 1], amounts=prices[deed - 1]),
            partial(deed_back, number=deed, name=names[deed - 1], colour=colour_of(deed)),
        )
        for deed in DEEDS
    ]
    events = [
        Card(partial(cards.event, index=index, title=title), cards.event_back)
        for index, title in enumerate(faces.event_titles(names))
    ]
    return Printed(deeds + events, board.board(names, prices), "".join(names))
