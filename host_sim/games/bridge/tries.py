"""Plays the tries of Hold on! for a script."""

from collections.abc import Iterator

from tapbank import cards, computers
from tapbank.bridge.rules import state
from tapbank.bridge.rules.state import Game
from tapbank.host_sim.script.player import PRESS_MS, TAP_MS, Player, Unmet

_LOOK_MS = 100
_MOST_LOOKS = 900


def _open_tries(player: Player) -> Iterator[tuple[Game, int]]:
    """Lets time pass while a try is open, and yields the game and the holder's token at each look."""
    for _ in range(_MOST_LOOKS):
        game = state.unpack(player.game("bridge").state)
        if game.phase != state.HOLDING:
            return
        yield game, game.explorers[game.holder].token
        if (view := player.view()).menu:
            player.press("back")
        elif view.moving:
            player.wait(_LOOK_MS)
        else:  # After an interruption, the unit waits for `ok`.
            player.press("ok")
    raise Unmet("the shake to end", "it still on")


def _needs_a_hand(player: Player, game: Game, token: int) -> bool:
    return not computers.level_of(game.computers, token) and f"fate {token}" not in player.unit.probe("unused")


def let_pass(player: Player, only_fixed: bool = False) -> None:
    """Lets tries pass with no press.

    With `only_fixed`, stops at the first person's try that no `shake` line decided.
    """
    for game, token in _open_tries(player):
        if only_fixed and _needs_a_hand(player, game, token):
            return


def grip(player: Player, token: int, late: float, with_card: bool = False) -> None:
    """Waits for a player's swing, and presses `late` ms after the middle."""
    for game, holder in _open_tries(player):
        if holder != token:
            if _needs_a_hand(player, game, holder):
                raise Unmet(f"{cards.TOKENS[token]}'s try", f"{cards.TOKENS[holder]}'s")
        elif not computers.people(game.computers, [token]):
            raise Unmet("a person's try", "a computer's")
        elif (ahead := player.game().details["to_middle"]) is not None:
            # The press is set on the clock's alarm, so that it can come in the middle of a frame.
            unit, due = player.unit, max(0.0, ahead + late)
            if with_card:
                unit.bench.clock.after(1000 * due, lambda: unit.place(unit.stickers[token]))  # noqa: B023
            else:
                unit.bench.clock.after(1000 * due, lambda: unit.set_button("ok", True))  # noqa: B023
            end = unit.ms + due + (TAP_MS if with_card else PRESS_MS)
            while unit.ms < end:
                player.wait(end - unit.ms + 1)
            player.lift(token) if with_card else unit.set_button("ok", False)
            player.wait(TAP_MS if with_card else PRESS_MS)
            return
    raise Unmet(f"{cards.TOKENS[token]}'s try", "that none is open")
