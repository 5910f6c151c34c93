"""The game's cards and board, for `tapbank labels`. They are our own drawings."""

from functools import partial

from tapbank.banking.rules.board import DEEDS
from tapbank.host_sim.games.banking import faces
from tapbank.host_sim.games.banking.printed import board, cards
from tapbank.host_sim.games.money.faces import colour_of
from tapbank.host_sim.games.money.printed import deed_back
from tapbank.host_sim.printing import Card, Deeds, Printed


def printed(edition: Deeds) -> Printed:
    """Returns the deeds, the Events and the board."""
    names, prices = edition.names, edition.prices
    deeds = [
        Card(
            partial(cards.deed, number=deed, name=names[deed - 1], amounts=prices[deed - 1]),
            partial(deed_back, number=deed, name=names[deed - 1], colour=colour_of(deed), script_name=f"deed {deed}"),
        )
        for deed in DEEDS
    ]
    events = [
        Card(partial(cards.event, index=index, title=title), partial(cards.event_back, index=index))
        for index, title in enumerate(faces.event_titles(names))
    ]
    return Printed(deeds + events, board.board(names, prices, edition.title), "".join(names) + edition.title)
