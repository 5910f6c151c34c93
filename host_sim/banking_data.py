"""A stored banking state: in words, and whether a game could have reached it."""

import struct
from typing import Any

from tapbank import cards
from tapbank.banking import board, rules, state
from tapbank.banking.state import BANK, FINE, GUIDED, LANDING, NO_EVENT, Game, Note
from tapbank.ui import fonts, measure

_RICHEST = 10**9
_NO_PLAYER = ("start", "no-bids", "levels", "cheap-rent", "gridlock", "end", "time-up", "no-effect", "transfer")
_ON_A_DEED = ("buy", "auction", "no-bids", "rent", "no-rent", "raise")
_OF_AN_EVENT = ("levels", "cheap-rent", "gridlock", "draw", "no-effect")


def describe(data: bytes) -> dict[str, Any]:
    game = state.unpack(data, board.PRICES)
    players = {
        cards.TOKENS[player]: {
            "cash": game.cash[player],
            "deeds and levels": {str(deed): game.level(deed) for deed in game.held_by(player)},
            "in jail": bool(game.jail[player]),
        }
        for player in game.players
    }
    return {"players": players, "guided": bool(game.options & GUIDED), "ended": game.ended}


def _possible(game: Game) -> bool:
    players = game.players
    space = board.SPACES[game.at[game.mover]]
    return (
        2 <= len(set(players)) == len(players)
        and all(0 <= game.cash[p] < _RICHEST and game.jail[p] <= rules.MISSES_ALLOWED for p in players)
        and all(game.at[player] < len(board.SPACES) for player in players)
        and all(
            game.level(deed) == 0
            if game.owner(deed) == BANK
            else game.owner(deed) in players and 1 <= game.level(deed) <= 5
            for deed in board.DEEDS
        )
        and game.auction_seconds > 0
        and 0 <= game.pot < _RICHEST
        and game.mover in players
        and game.bankrupt in (BANK, *players)
        and all(bool(game.pending) <= die <= 6 for die in game.dice)
        and game.drawn < len(cards.EVENTS)
        and game.deck <= state.WHOLE_DECK
        and game.pending in (0, LANDING, FINE)
        and (game.pending != LANDING or space > 0 or space in (board.EVENT, board.LOCATION))
        and (game.pending != FINE or game.jail[game.mover] == rules.MISSES_ALLOWED or game.ended)
    )


def _fits(note: Note, game: Game) -> bool:
    return (
        (note.player in game.players or (note.player == BANK and note.kind in _NO_PLAYER))
        and note.other in (BANK, *game.players)
        and (note.kind in _ON_A_DEED) <= note.deed <= len(board.DEEDS)
        and (0 if note.kind in _OF_AN_EVENT else NO_EVENT) <= note.event < len(cards.EVENTS)
        and (note.kind != "roll" or all(game.dice))
    )


def check(data: bytes, note: bytes) -> None:
    """Raises ValueError unless the firmware can open this state and show this note."""
    try:
        game, told = state.unpack(data, board.PRICES), state.unpack_note(note)
        sound = _possible(game) and _fits(told, game) and game.pack() == data and told.pack() == note
    except (IndexError, OverflowError, struct.error):
        sound = False
    if not sound:
        raise ValueError("no game can reach this state")


def check_setup(setup: bytes) -> None:
    names = state.unpack_names(setup)
    if setup and (len(names) != len(board.DEEDS) or any(measure.width(name, fonts.SMALL) > 128 for name in names)):
        raise ValueError("its edition is not 22 names with their prices")
