"""A stored banking state: in words, and whether a game could have reached it."""

import functools
from typing import Any

from tapbank import cards
from tapbank.banking.guided import rules
from tapbank.banking.guided.rules import FINE, LANDING, GuidedGame
from tapbank.banking.rules import actions, board, kinds, state
from tapbank.banking.rules.cards import EVENTS
from tapbank.banking.rules.house_rules import HOUSE_RULES
from tapbank.banking.rules.state import GUIDED, OWN_DICE, Game
from tapbank.host_sim.games.money import checks
from tapbank.host_sim.view import GameView
from tapbank.money.rules import common, transactions
from tapbank.money.rules.transactions import BANK, NO_EVENT, Note
from tapbank.store.head import Head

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
    return transactions.unpack_note(data, rules.KINDS if isinstance(game, GuidedGame) else kinds.KINDS)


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
        checks.is_possible(game, HOUSE_RULES)
        and (game.options & GUIDED or not (game.options & OWN_DICE or game.computers))
        and all(game.cash[p] < _RICHEST and game.jail[p] <= actions.MISSES_ALLOWED for p in players)
        and all(1 <= game.level(deed) <= 5 for player in players for deed in game.held_by(player))
        and game.pot < _RICHEST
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
        and game.deck <= rules.WHOLE_DECK
        and game.pending in (0, LANDING, FINE)
        and (game.pending != LANDING or space > 0 or space in (board.EVENT, board.LOCATION))
        and (game.pending != FINE or game.jail[game.mover] == actions.MISSES_ALLOWED or game.ended)
    )


def _fits(note: Note, game: Game) -> bool:
    return (
        checks.fits(note, game)
        and (0 if note.kind.traits & kinds.OF_AN_EVENT else NO_EVENT) <= note.event < len(EVENTS)
        and (note.kind is not rules.ROLL or (isinstance(game, GuidedGame) and all(game.dice)))
    )


def check(data: bytes, note: bytes) -> None:
    checks.entry(data, note, unpack, unpack_note, lambda told, game: _possible(game) and _fits(told, game))


def check_start(head: Head, first_state: bytes) -> None:
    checks.edition(head.setup, len(EVENTS))
    check(first_state, Note(common.END).pack())  # undo can go back to it
