"""The evenings that the benchmark times. Each is played on the simulator, from power on, and kept as a tape."""

import contextlib
import random
from collections.abc import Callable
from dataclasses import dataclass

from tapbank import cards, computers
from tapbank.bridge.dialogues import choices
from tapbank.bridge.rules import computer, state
from tapbank.engine.chance import Chance
from tapbank.host_sim.games.banking import players as banking_players
from tapbank.host_sim.games.banking.saved import unpack_view
from tapbank.host_sim.games.bridge import players as bridge_players
from tapbank.host_sim.games.classic import players as classic_players
from tapbank.host_sim.script import parser
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.host_sim.view import GameView
from tapbank.tools.dev.bench import guided_players, recording, replay
from tapbank.tools.dev.bench.recording import Recorder

SEED = 1
TAPS = 80  # Each case has this many taps of play before the tour of its menus.
AT_HOME = "at home"  # This marks the step after which the unit rests at home, in mid-game.


def _visits(*entries: str) -> str:
    """Returns script lines that open each entry and leave it."""
    return "".join(f"choose {entry}; press back;" for entry in entries)


_SET_UP = _visits("settings sound", "cards identify", "pick")
_LOBBY = _visits("names", "wins")
_MONEY_GAME = _SET_UP + _visits("standings", "deeds", "history", "correct", "join", "leave", "undo", "new-game")
_RESULTS = "choose end-game;" + "press ok;" * 6
_THE_REST = (
    _visits("self-test", "transfer")
    + "choose settings language no; choose settings text large; choose settings text normal;"
    + "choose new-game; press ok; choose earlier game-1; choose end-game; press ok; choose rematch;"
    + "choose new-game; press ok; choose bridge hold-on levels car expert; tap car; choose computer hard; press ok"
)


class _Enough(Exception):
    pass


@dataclass(frozen=True)
class Case:
    title: str
    before: str  # This script is played first, to prepare the flash.
    play: Callable[[Player, random.Random], None]  # Play starts from the lobby.
    tour: str  # This script visits the menus in mid-game.
    ending: str = ""


def _ordinary(player: Player, rng: random.Random) -> None:
    recording.play(player, _LOBBY + "choose rules auction 3 done")
    banking_players.play(player, 4, rng, lambda line: None)


def _guided(player: Player, rng: random.Random) -> None:
    people = "".join(f"tap {token};" for token in cards.TOKENS if token != "cat")
    recording.play(
        player, f"{_LOBBY} choose guided rules starting-cash 3000 auction 3 done computer hard; {people} press ok"
    )
    guided_players.play(player, rng)


def _own_dice(player: Player, rng: random.Random) -> None:
    recording.play(player, "choose self-test; press back; choose own-dice rules transfers auction 3 done")
    recording.play(player, "tap car; tap boat; tap jet; press ok")
    guided_players.play(player, rng)


def _classic(player: Player, rng: random.Random) -> None:
    classic_players.play(player, 4, rng, lambda line: None)


def _bridge(player: Player, rng: random.Random) -> None:
    """Plays the bridge, with bank cards tapped to show their explorers. One animation in five is watched to its end."""
    recording.play(player, "choose bridge; tap car; tap boat; tap helicopter; tap jet; press ok")
    while (game := bridge_players.game_on(player)).phase != state.WON:
        if game.phase == state.READY:
            for token in game.tokens():
                player.tap(token)
            player.press("ok")
        else:
            player.choose([choices.menu_id(game, computer.answer(game, computers.HARD, Chance()))])
        if player.view().moving and rng.random() > 0.2:
            player.press("back")
        player.watch()


CASES = {
    "ordinary": Case("ordinary play", "", _ordinary, _MONEY_GAME, _RESULTS),
    "guided": Case(
        "guided play: eight players, one a computer, in Norwegian",
        "choose settings language no; wait 2s",
        _guided,
        _MONEY_GAME + _visits("hint"),
        _RESULTS,
    ),
    "classic": Case("classic Monopoly", "", _classic, _MONEY_GAME + "choose trade; tap car; press back;", _RESULTS),
    "bridge": Case("Forbidden Bridge", "", _bridge, _visits("settings sound", "pick", "last-turn", "new-game")),
    "the rest": Case("own dice, and all else that loads on demand", "", _own_dice, _THE_REST),
}


def _is_a_computers_turn(view: GameView) -> bool:
    if view.id != "banking":
        return False
    game = unpack_view(view)
    return bool(computers.level_of(game.computers, game.whose_turn() or 0))


def _stop_when_enough(recorder: Recorder, taps: int) -> None:
    """Ends the play once there are enough taps, but only between two people's turns."""
    enough = sum(isinstance(step.action, bytes) for step in recorder.steps) >= taps
    if enough and recorder.view().resting and not _is_a_computers_turn(recorder.game()):
        raise _Enough


def record(case: Case, taps: int = TAPS) -> tuple[replay.Tape, bytes]:
    """Plays a case, and returns the tape and the flash in mid-game."""
    with Simulator() as unit:
        unit.power_on()
        recording.play(Player(unit), case.before)
        start = bytes(unit.bench.flash.image)
    mid_game = []

    def play(recorder: Recorder) -> None:
        recorder.line, recorder.before_input = "play", lambda: _stop_when_enough(recorder, taps)
        with contextlib.suppress(_Enough):
            case.play(recorder, random.Random(SEED))
            raise RuntimeError(f"{case.title} ended before {taps} taps")
        recorder.line, recorder.before_input = AT_HOME, None
        recorder.press("back")
        mid_game.append(bytes(recorder.unit.bench.flash.image))
        for line in parser.parse_text(case.tour + case.ending, "bench"):
            recorder.line = line.text
            recording.play(recorder, line.text)

    return replay.record_play(play, start), mid_game[0]
