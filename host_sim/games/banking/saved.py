"""A stored banking state: in words, and whether a game could have reached it."""

import functools
import struct
from typing import Any

from tapbank import cards
from tapbank.banking.guided import turns
from tapbank.banking.guided.turns import FINE, LANDING, GuidedGame
from tapbank.banking.rules import actions, board, kinds, state
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.rules.state import GUIDED, OWN_DICE, Game
from tapbank.engine.money import transactions
from tapbank.engine.money.transactions import BANK, LEAVE, NO_EVENT, NO_PLAYER, Note
from tapbank.host_sim import letters
from tapbank.host_sim.view import GameView
from tapbank.store.head import Head
from tapbank.ui import fonts, measure

_RICHEST = 10**9

_prices = functools.lru_cache(maxsize=4)(state.unpack_prices)


def unpack(data: bytes, setup: bytes = b"") -> Game:
    game = Game.unpack(data, _prices(setup))
    return GuidedGame.unpack(data, _prices(setup)) if game.options & GUIDED else game


def unpack_view(view: GameView, data: bytes | None = None) -> Game:
    game = unpack(view.state if data is None else data, view.setup)
    # Programs that use the Simulator may read the turn's fields in either mode.
    game.__dict__ = vars(GuidedGame(game.players)) | vars(game)
    return game


def unpack_note(data: bytes, game: Game) -> Note:
    return transactions.unpack_note(data, turns.KINDS if isinstance(game, GuidedGame) else kinds.KINDS)


def describe(data: bytes) -> dict[str, Any]:
    game = unpack(data)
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
    return bool(
        2 - bool(game.ended and game.gone) <= len(set(players)) == len(players)
        and not any(game.gone >> player & 1 for player in players)
        and (game.options & GUIDED or not (game.options & OWN_DICE or game.computers))
        and all(0 <= game.cash[p] < _RICHEST and game.jail[p] <= actions.MISSES_ALLOWED for p in players)
        and all(
            game.level(deed) == 0
            if game.owner(deed) == BANK
            else game.owner(deed) in players and 1 <= game.level(deed) <= 5
            for deed in board.DEEDS
        )
        and game.auction_seconds > 0
        and 0 <= game.pot < _RICHEST
        and game.bankrupt in (BANK, *players)
        and (not isinstance(game, GuidedGame) or _possible_turn(game))
    )


def _possible_turn(game: GuidedGame) -> bool:
    space = board.SPACES[game.at[game.mover]]
    return (
        all(game.at[player] < len(board.SPACES) for player in game.players)
        and game.mover in game.players
        and all(bool(game.pending) <= die <= 6 for die in game.dice)
        and game.drawn < len(EVENTS)
        and game.deck <= turns.WHOLE_DECK
        and game.pending in (0, LANDING, FINE)
        and (game.pending != LANDING or space > 0 or space in (board.EVENT, board.LOCATION))
        and (game.pending != FINE or game.jail[game.mover] == actions.MISSES_ALLOWED or game.ended)
    )


def _fits(note: Note, game: Game) -> bool:
    named = note.player in game.players or (note.player == BANK and bool(note.kind.traits & NO_PLAYER))
    return (
        (game.gone >> note.player & 1 > 0 if note.kind is LEAVE else named)
        and note.other in (BANK, *game.players)
        and bool(note.kind.traits & kinds.ON_A_DEED) <= note.deed <= len(board.DEEDS)
        and (0 if note.kind.traits & kinds.OF_AN_EVENT else NO_EVENT) <= note.event < len(EVENTS)
        and (note.kind is not turns.ROLL or (isinstance(game, GuidedGame) and all(game.dice)))
    )


def check(data: bytes, note: bytes) -> None:
    """Raises ValueError unless the firmware can open this state and show this note."""
    try:
        game = unpack(data)
        told = unpack_note(note, game)
        sound = _possible(game) and _fits(told, game) and game.pack() == data and told.pack() == note
    except (IndexError, OverflowError, struct.error):
        sound = False
    if not sound:
        raise ValueError("no game can reach this state")


def _least_width(name: str) -> int:
    """A letter beyond Latin-1 may be as narrow as an i."""
    return measure.width("".join(letter if letter <= "\xff" else "i" for letter in name), fonts.SMALL)


def check_start(head: Head, first_state: bytes) -> None:
    names = state.unpack_names(head.setup)
    deeds = names[: len(board.DEEDS)]
    titles = [title for line in names[len(deeds) :] for title in line.split("\t")]
    too_wide = any(_least_width(name) > 128 for name in deeds + titles)
    if head.setup and (len(deeds) != len(board.DEEDS) or too_wide):
        raise ValueError("its edition is not 22 names with their prices")
    if titles and (len(titles) != len(EVENTS) or len(names) != len(deeds) + 1):
        raise ValueError(f"its edition does not have {len(EVENTS)} titles of Events")
    if (glyphs := state.unpack_letters(head.setup)) and not letters.are_sound(bytes(glyphs)):
        raise ValueError("its edition's letters are damaged")
    check(first_state, Note(kinds.END).pack())  # undo can go back to it
