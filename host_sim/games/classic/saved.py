"""A stored classic state: in words, and whether a game could have reached it."""

from typing import Any

from tapbank import cards
from tapbank.classic.dialogues.banker import LEVELS
from tapbank.classic.rules import board, kinds, state
from tapbank.classic.rules.house_rules import BOX, BOXES, HOUSE_RULES, SCALE
from tapbank.classic.rules.state import MONEY_ONLY, MORTGAGED, Game
from tapbank.host_sim.games.money import checks
from tapbank.host_sim.view import GameView
from tapbank.money.rules import common, transactions
from tapbank.money.rules.setups import unpack_classic
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK, NO_EVENT, Note
from tapbank.store.head import Head


def unpack(data: bytes, setup: bytes = b"") -> Game:
    return state.unpack(data, unpack_classic(setup)[1])


def unpack_view(view: GameView, data: bytes | None = None) -> Game:
    return unpack(view.state if data is None else data, view.setup)


def game_or_set_up(view: GameView | None, chosen: bytes) -> Game:
    """Returns the game that is on, or else one with the mode and the rules that the lobby has chosen."""
    return unpack_view(view) if view else unpack(chosen) if chosen else Game(())


def unpack_note(data: bytes, _game: Game) -> Note:
    return transactions.unpack_note(data, kinds.KINDS)


def describe(data: bytes) -> dict[str, Any]:
    game = unpack(data)
    players = {
        cards.TOKENS[player]: {
            "cash": game.cash[player],
            "deeds and houses": {str(deed): game.houses(deed) for deed in game.held_by(player)},
            "mortgaged": [deed for deed in game.held_by(player) if game.is_mortgaged(deed)],
            "bankrupt": game.is_bankrupt(player),
        }
        for player in game.seats()
    }
    return {"players": players, "money only": not game.deeds, "ended": game.ended}


def _has_possible_deeds(game: Game) -> bool:
    levels = (game.level(deed) in (LEVELS if deed in STREETS else (0, MORTGAGED)) for deed in board.DEEDS)
    return all(levels) and min(game.stock()) >= 0


def _is_sound(note: Note, game: Game) -> bool:
    by_the_owner = note.kind.traits & kinds.BY_THE_OWNER
    return (
        checks.is_possible(game, [*HOUSE_RULES, BOX])
        and BOX.of(game) < len(BOXES)
        and all(game.deeds and game.is_mortgaged(deed) for deed in board.DEEDS if game.tenths_paid >> deed & 1)
        and game.scale in SCALE.choices
        and not game.options & ~(MONEY_ONLY | sum(1 << rule.number for rule in HOUSE_RULES if not rule.unit))
        and max(game.starting_cash, game.go_money, game.fresh_pot()) <= game.largest_amount
        and (not game.deeds or _has_possible_deeds(game))
        and checks.fits(note, game)
        and note.event == NO_EVENT
        and (note.kind not in kinds.TRADES or note.other != BANK)
        and (not by_the_owner or (note.deed > 0 and game.owner(note.deed) == note.player))
    )


def check(data: bytes, note: bytes) -> None:
    checks.entry(data, note, unpack, unpack_note, _is_sound)


def check_start(head: Head, first_state: bytes) -> None:
    checks.edition(head.setup)
    check(first_state, Note(common.END).pack())  # undo can go back to it
