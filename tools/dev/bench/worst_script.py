"""The evening that asks most of the heap: guided play in Norwegian, eight players, an own edition and house rules."""

import itertools
import random

from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.dev.bench import recording
from tapbank.tools.edition import model

_NAMES = tuple(f"Bjørnstjerne Sæters vei {deed}" for deed in range(1, 23))
MODULES = {"own_edition": model.Edition(_NAMES, model.published().prices).module_source()}

_TOKENS = ("car", "helicopter", "boat", "jet", "cat", "dog", "hat", "duck")
# Each player's roll in four rounds. All of them land on deeds, to buy or to pay rent.
_ROUNDS = ((3, 5, 6, 8, 10, 3, 5, 6), (9, 8, 8, 7, 7, 9, 8, 8), (7, 8, 8, 8, 7, 7, 8, 8), (7, 7, 8, 8, 9, 7, 7, 8))
_LEAVE = "choose new-game; press ok"
# Two explorers are on the bridge, and two on the river, where the view is busiest.
_BEFORE = f"""
choose settings language no; name car "Åse"; name boat "Margaret"; name jet "Mohammed"; name cat "Bjørn"
choose bridge; tap car; tap boat; tap helicopter; tap jet; press ok
{"roll 6 jewel; roll 5 jewel; roll 1 jewel; roll 1 jewel;" * 2} roll 3 jewel; roll 4 jewel
{_LEAVE}
power off; power on
choose guided
choose rules starting-cash 5000 go-money 300 double-go pot auction 3 time-limit 120 transfers done
{";".join(f"tap {token}" for token in _TOKENS)}; press ok
"""


def _draw(*wanted: tuple[int, int]) -> str:
    """Presses `ok` with a seed that makes the next draws these: each a number, and the limit that it is below."""
    for seed in itertools.count():
        chance = random.Random(seed)
        if all(chance.randrange(limit) == number for number, limit in wanted):
            break
    return f"seed {seed}; press ok"


def _roll(first: int, second: int) -> str:
    return _draw((first - 1, 6), (second - 1, 6))


_IDOL, _JEWEL, _HOUSE_PARTY = (0, 3), (1, 3), (11, 23)
SCRIPT = f"""
# An auction, an Event, and rent after passing GO
{_roll(3, 6)}; press ok; press ok; wait 3200ms; tap duck; expect deed 22 duck 2; press ok; press back
{_roll(1, 3)}; expect at helicopter 32; {_draw(_HOUSE_PARTY)}; tap deed 8
{_roll(3, 6)}; expect at boat 3; tap boat; expect turn jet
# The menu
choose transfer; tap cat; tap dog; press ok
choose history; press down; press back
choose correct rewind; press ok; press back
choose settings language no
# The results, until the winner's page comes round again
choose end-game; press ok; {"press ok;" * 5}
# The other game, a walk and a shake
{_LEAVE}; choose bridge resume
{_draw((0, 6), _JEWEL)}; wait 900ms
{_draw((0, 6), _IDOL)}; wait 1600ms; press back
# Back to the game before its end
{_LEAVE}; choose resume; choose undo; press ok; expect turn jet
{_roll(1, 3)}; tap jet; expect turn cat
# There and back again, to a new game
{_LEAVE}; choose bridge resume; {_LEAVE}
choose guided rules pot done; tap car; tap boat; press ok; expect playing
"""


def prepared() -> bytes:
    """The flash, with a bridge game put aside and a banking game well under way. The emulator is spared this part."""
    with Simulator(modules=MODULES) as unit:
        unit.power_on()
        recording.play(player := Player(unit), _BEFORE)
        *turns, last = (
            f"roll {max(1, total - 6)} {min(total - 1, 6)}; tap {token}"
            for totals in _ROUNDS
            for token, total in zip(_TOKENS, totals, strict=True)
        )
        recording.play(player, ";".join([*turns, "press back"]))
        # Home shows the minutes that are left. Just after one has gone, the two units will agree for longest.
        home = unit.pixels()
        for _ in range(60):
            if unit.pixels() == home:
                player.wait(1000)
        recording.play(player, f"{last}; wait 4s")
        return bytes(unit.bench.flash.image)
