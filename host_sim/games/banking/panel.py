"""What the browser page is sent of the banking game."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tapbank.banking.box import EFFECT_TEXT
from tapbank.banking.guided.rules import GuidedGame
from tapbank.banking.rules import actions, board, cards
from tapbank.banking.rules.state import Game
from tapbank.banking.views import wording
from tapbank.banking.views.screens import why_cheap
from tapbank.host_sim.colours import paint
from tapbank.host_sim.games.banking import faces
from tapbank.host_sim.games.banking.saved import unpack_view
from tapbank.host_sim.games.money.faces import groups
from tapbank.host_sim.games.money.panel import player, pot
from tapbank.host_sim.view import GameView
from tapbank.money.rules.transactions import BANK
from tapbank.ui.text import tr

FOLDER = Path(__file__).with_name("page")
SHOWN_LATE = False


def box() -> dict[str, Any]:
    return {
        "groups": groups(),
        "events": [
            {"card": f"event {name}", "brief": EFFECT_TEXT[effect], "text": faces.LONG_EFFECT_TEXT[effect]}
            | paint(faces.EVENT_COLOUR)
            for name, _, effect in cards.EVENTS
        ],
        "spaces": [space if space > 0 else wording.SPACE_TEXT[space].removesuffix(" space") for space in board.SPACES],
    }


def parts(view: GameView | None, preview: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    names, prices = (view.names, unpack_view(view).prices) if view else (preview["names"], preview["prices"])
    rows = zip(names[: len(board.DEEDS)], prices or board.PRICES, strict=True)
    yield "deeds", [{"name": name, "price": price, "rents": rents} for name, (price, *rents) in rows]
    yield "event_titles", faces.event_titles(names)


def _owned(game: Game, deed: int) -> dict[str, Any]:
    told = {"deed": deed, "owner": game.owner(deed), "level": game.level(deed)}
    return told | {"rent": actions.cost_of_landing(game, deed), "why": why_cheap(game, deed)}


def _event_in_force(game: Game, view: GameView) -> str:
    if game.ended or not game.cheap_rents:
        return ""
    title = faces.event_titles(view.names)[[effect for _, _, effect in cards.EVENTS].index("cheap-rent")]
    return tr(
        "{0}: the next rent is at level 1" if game.cheap_rents == 1 else "{0}: the next two rents are at level 1", title
    )


def panel(view: GameView) -> dict[str, Any]:
    game = unpack_view(view)
    turn = game if isinstance(game, GuidedGame) else None
    # Once the turn has passed, the dice are the last player's.
    thrown = turn if turn and not game.ended and (turn.pending or turn.doubles) else None
    return {
        "players": [
            player(game, view, token) | {"jailed": bool(game.jail[token]), "at": turn.at[token] if turn else 0}
            for token in game.players
        ],
        "owned": [_owned(game, deed) for deed in board.DEEDS if game.owner(deed) != BANK],
        "pot": pot(game),
        "in_force": _event_in_force(game, view),
        "guided": turn is not None,
        "mover": turn.mover if turn and not game.ended else None,
        "dice": (thrown and thrown.shown_dice()) or (0, 0),
        "thrown": sum(thrown.dice) if thrown else 0,
    }
