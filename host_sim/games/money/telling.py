"""What simulated players say of a money game."""

from collections.abc import Callable

from tapbank.host_sim.games.interface import Ledger
from tapbank.host_sim.script.player import Player
from tapbank.money.rules.state import State
from tapbank.ui.text import money, token_name


class Teller:
    def __init__(self, player: Player, ledger: Ledger, say: Callable[[str], None]) -> None:
        self._player = player
        self._ledger = ledger
        self._say = say
        self._told = 0

    def receipts(self) -> None:
        """Those that are new."""
        view = self._player.game()
        while self._told < view.entries:
            if entry := self._player.unit.entry(self._told):
                self._say(" · ".join(self._ledger.receipt(entry, view.setup, view.names).lines()))
            self._told += 1

    def results(self, game: State) -> None:
        self.receipts()
        self._say("\nStandings")
        for place, token in enumerate(game.standings(), 1):
            wealth = "bankrupt" if game.is_bankrupt(token) else money(game.wealth(token))
            self._say(f"{place}. {token_name(token):<11}{wealth}")
        winners = [token_name(token) for token in game.winners()]
        self._say(f"{winners[0]} wins" if len(winners) == 1 else f"It is a tie: each of {' and '.join(winners)} wins")
