"""What the browser page is sent of the classic game."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tapbank.classic.editions import names_of, sign_of
from tapbank.classic.rules import actions, board
from tapbank.classic.rules.house_rules import box_of
from tapbank.classic.rules.state import Game
from tapbank.classic.views.screens import tax_text
from tapbank.host_sim.colours import paint
from tapbank.host_sim.games.classic import faces
from tapbank.host_sim.games.classic.saved import unpack, unpack_view
from tapbank.host_sim.games.money.faces import groups
from tapbank.host_sim.games.money.panel import player, pot
from tapbank.host_sim.view import GameView
from tapbank.marks import translatable
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK

FOLDER = Path(__file__).with_name("page")
SHOWN_LATE = False

_GROUP_TEXT = translatable(("stations", "utilities"))


def box() -> dict[str, Any]:
    others = [
        {"name": name, "deeds": list(deeds), **paint(faces.colour_of(deeds[0]))}
        for name, deeds in zip(_GROUP_TEXT, (board.STATIONS, board.UTILITIES), strict=True)
    ]
    spaces = [faces.SPACE_TEXT[space] if isinstance(space, str) else space for space in faces.SPACES]
    return {"classic": {"groups": groups() + others, "spaces": spaces}}


def _board_for(game: Game, preview: Mapping[str, Any]) -> tuple[bytes, list[str]]:
    """Returns the setup and the deeds' names of the game's box, or else of the unit's edition."""
    edition = box_of(game) or preview.get("edition", "uk")
    setup = bytes.fromhex(preview.get("own", "")) if edition == "own" else b""
    return setup, names_of(game, setup, {"edition": edition})


def parts(view: GameView | None, preview: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    if view:
        game, setup, names = unpack_view(view), view.setup, view.names
    elif chosen := preview.get("chosen"):
        setup, names = _board_for(unpack(chosen), preview)
        game = unpack(chosen, setup)
    else:
        game, setup, names = Game(()), b"", []
    deeds = [
        {"name": name, "price": game.price(deed), "rents": faces.rents(game, deed), "thrown": deed in board.UTILITIES}
        for deed, name in enumerate(names if game.deeds else (), 1)
    ]
    yield "title_deeds", deeds
    # The stations' and utilities' cards can be learned in any game, also in one that has no names for them.
    yield "other_deeds", (names or _board_for(game, preview)[1])[len(STREETS) :]
    yield "sign", sign_of(game, setup)


def _owned(game: Game, deed: int) -> dict[str, Any]:
    told = {"deed": deed, "owner": game.owner(deed), "level": game.houses(deed)}
    return told | {"mortgaged": game.is_mortgaged(deed), "rent": actions.rent(game, deed)}


def panel(view: GameView) -> dict[str, Any]:
    game = unpack_view(view)
    told: dict[str, Any] = {"players": [player(game, view, token) for token in game.seats()], "pot": pot(game)}
    told["tax"] = tax_text(game)
    if game.deeds:
        told["owned"] = [_owned(game, deed) for deed in board.DEEDS if game.owner(deed) != BANK]
        told["stock"] = list(game.stock())
    return told
