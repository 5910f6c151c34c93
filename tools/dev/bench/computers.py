"""How long a hard computer thinks, on the stock image, in emulated time."""

import ast
from pathlib import Path

from tapbank.banking.rules.board import DEEDS
from tapbank.computers import HARD
from tapbank.host_sim import paths
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.games import contests
from tapbank.host_sim.games.banking.contest import Contest
from tapbank.host_sim.storage import images
from tapbank.money.rules.transactions import BANK
from tapbank.tools.dev.bench import recording
from tapbank.tools.dev.bench.latency import Figures
from tapbank.tools.device import build

SLOWEST_MS = 300
_PURE = ("banking/rules/", "banking/computers/", "banking/guided/", "money/", "ui/sounds", "marks", "/__init__.py")
_ON_THE_PICO = """
import gc, time
from tapbank.banking.computers import moves
from tapbank.banking.guided import questions as guided, rules
from tapbank.banking.rules import questions
game, ms = rules.GuidedGame.unpack({state!r}), {{}}
def timed(name, think):
    gc.collect()
    start = time.ticks_us()
    think()
    ms[name] = time.ticks_diff(time.ticks_us(), start) / 1000
def decide(name, decision):
    timed(name, lambda: moves.answer(moves.player_at(game, game.mover, None), decision))
decide("a deed", questions.landing(game, {for_sale}))
decide("a Location", guided.location(game))
decide("a swap", questions.first_of_swap(game))
decide("a debt", questions.debt(game, game.mover, (), 500))
for effect in ("group-up", "side-up", "up-neighbours-down"):
    decide("the Event " + effect, questions.levels(game, effect))
timed("an auction's eight bidders", lambda: moves.highest_bids(game, {for_sale}, None))
game.jail[game.mover] = 1
decide("jail", guided.turn(game))
print(ms)
"""


def measure(uf2: Path) -> Figures:
    """Eight players, with one deed left. The modules are not linked, which makes them a little slower."""
    contest = Contest(dict.fromkeys(range(8), HARD), contests.chance_of(0, 0))
    game = contest.game
    game.cash = [5000] * 8
    while len(for_sale := [deed for deed in DEEDS if game.owner(deed) == BANK]) > 1 or not game.held_by(game.mover):
        contest.step()
        game = contest.game
    game.set_deed(deed := (for_sale or game.held_by(game.mover - 1))[0], BANK, 0)
    files = {
        name.replace(".py", ".mpy"): build.compiled(name, path.read_text(encoding="utf-8"))
        for name, path in paths.firmware_modules().items()
        if name.count("/") == 1 or any(part in name for part in _PURE)
    }
    profile, blocks = recording.board_of(uf2)
    pico = Emulator(uf2, images.make(files, blocks), profile)
    pico.wait(400)
    ms = ast.literal_eval(pico.ask(_ON_THE_PICO.format(state=game.pack(), for_sale=deed)))
    return [(f"thinking: {name}", ms[name], f"ms (at most {SLOWEST_MS})") for name in sorted(ms)]
