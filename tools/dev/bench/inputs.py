"""The taps and presses of whole simulated games, by action."""

import random
import statistics
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from tapbank.host_sim.games.banking import players as banking_players
from tapbank.host_sim.games.bridge import players as bridge_players
from tapbank.host_sim.games.classic import players as classic_players
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.script.player import PRESS_MS, Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import GameView, View
from tapbank.tools.dev.bench import guided_players, recording
from tapbank.tools.dev.bench.latency import Figures

SEEDS = range(3)
_PLAYERS = 4


class Counter(Player):
    """Counts each action's inputs, up to its save. `counts` leaves out those that enter a sum, a bid or a debt."""

    def __init__(self, unit: Simulator) -> None:
        super().__init__(unit)
        self.counts: dict[str, list[int]] = defaultdict(list)
        self.total = 0
        self._inputs = 0
        self._saved: tuple[int, bytes] | None = None

    def _is_part_of_an_amount(self, view: View, game: GameView) -> bool:
        throw = view.highlighted.startswith("throw-")
        return bool(view.amount or game.debt or throw or any(action == "bid" for action, _ in self.unit.options()))

    def _count(self) -> None:
        if (view := self.view()).game:
            self.total += 1
            self._inputs += not self._is_part_of_an_amount(view, view.game)

    def _action(self, game: GameView) -> str:
        entry, ledger = self.unit.entry(game.entries - 1), GAMES[game.id].ledger
        if not (entry and ledger):
            return "a roll or a choice"
        note = ledger.receipt(entry, game.setup, game.names).note
        return note.kind.id + " by an Event" * (note.event >= 0 and note.kind.id in ("buy", "rent", "raise", "auction"))

    def wait(self, ms: float) -> None:
        super().wait(ms)
        game = self.view().game
        saved = (game.entries, game.state) if game else None
        if game and self._saved and saved != self._saved:
            self.counts[self._action(game)].append(self._inputs)
        if saved != self._saved:
            self._inputs = 0
        self._saved = saved

    def tap(self, card: int | bytes) -> None:
        self._count()
        super().tap(card)

    def press(self, button: str, ms: float = PRESS_MS) -> None:
        if not (button == "back" and self.view().moving):  # nobody has to skip an animation
            self._count()
        super().press(button, ms)
        if self.view().resting:  # The press has turned a receipt's page, or ended an Event that cannot be followed.
            self._inputs = 0


def _guided(mode: str, player: Player, rng: random.Random) -> None:
    recording.play(player, f"choose {mode}; tap car; tap helicopter; tap boat; tap jet; press ok")
    guided_players.play(player, rng)


def _demo(play: Callable[..., None], player: Player, rng: random.Random) -> None:
    play(player, _PLAYERS, rng, lambda line: None)


MODES: dict[str, Callable[[Player, random.Random], None]] = {
    "ordinary play": partial(_demo, banking_players.play),
    "guided play": partial(_guided, "guided"),
    "own dice": partial(_guided, "own-dice"),
    "classic Monopoly": partial(_demo, classic_players.play),
    "Forbidden Bridge": partial(_demo, bridge_players.play),
}


def count(mode: str, seed: int) -> Counter:
    with Simulator() as unit:
        unit.power_on()
        (counter := Counter(unit)).seed(seed)
        MODES[mode](counter, random.Random(seed))
    return counter


def measure(mode: str) -> Figures:
    games = [count(mode, seed) for seed in SEEDS]
    counts: dict[str, list[int]] = defaultdict(list)
    for game in games:
        for action, inputs in game.counts.items():
            counts[action] += inputs
    rows = sorted(counts.items(), key=lambda row: (-max(row[1]), row[0]))
    return [
        ("inputs a game, with those of amounts", statistics.mean(game.total for game in games), ""),
        *(
            (action, max(inputs), f"at most, and {statistics.median(inputs):g} in the median of {len(inputs)}")
            for action, inputs in rows
        ),
    ]
