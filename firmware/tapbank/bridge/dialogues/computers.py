"""The computers' part in a game. Each step goes on by itself after a pause, as if `ok` had been pressed."""

from tapbank import computers
from tapbank.bridge.dialogues.choices import Choice
from tapbank.bridge.rules import computer, luck, state, trail, turns
from tapbank.inputs import OK, TIMEOUT
from tapbank.ui.screen import RESTING
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.dialogues.play import Play
    from tapbank.bridge.rules.state import Game
    from tapbank.typed import Dialogue
    from tapbank.ui.screen import Screen


def advice(game: "Game") -> str:
    """Tells the family with the boxed game what to do for a computer that has rolled, where a person would choose."""
    level = computers.level_of(game.computers, game.explorers[game.mover - 1].token)
    if not level or game.action == luck.IDOL:
        return ""
    if level == computers.EASY:
        return tr("Move {0}.\nThis computer leaves the others alone.", game.number)
    if game.action == luck.JEWEL:
        return tr("Move {0}.\nThis computer robs if it can, before or after.", game.number)
    return tr("Move {0}.\nThis computer pushes whoever leads on the bridge.", game.number)


def _intention(game: "Game", option: int) -> str:
    name = token_name(game.explorers[game.mover].token)
    if game.phase == state.GOAL:
        return tr("{0} picks the idol." if option == trail.PLATFORM else "{0} picks this jewel.", name)
    pushing = game.phase == state.PUSH_CHOICE
    if option == turns.NOBODY:
        return tr("{0} pushes nobody." if pushing else "{0} takes nothing.", name)
    return tr("{0} will push {1}." if pushing else "{0} will rob {1}.", name, token_name(game.explorers[option].token))


class Computers:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self._decided: "tuple[Game | None, int]" = None, 0  # A look at the menu must not change its mind.

    def advice(self) -> str:
        return advice(self._play.game)

    def reaction(self, token: int) -> "int | None":
        """Returns how late a computer presses in a try of Hold on!, or None if the token is a person's."""
        level = computers.level_of(self._play.game.computers, token)
        return computer.reaction(level, self._play.chance) if level else None

    def level(self) -> int:
        """Returns the mover's level. With the boxed game all count as people, since the family moves the pieces."""
        game = self._play.game
        if game.boxed or game.phase == state.WON:
            return computers.PERSON
        return computers.level_of(game.computers, game.explorers[game.mover].token)

    def rest(self, screen: "Screen") -> "Dialogue[int]":
        unit = self._play.unit
        while True:
            given = yield from unit.ui.wait(screen, computers.STEP_MS * (3 if unit.ui.large else 1), RESTING)
            if given != TIMEOUT:
                return given
            if not unit.ui.notices:  # A notice would have covered the step.
                unit.wake()
                return OK

    def choose(self) -> "Dialogue[tuple[int, int]]":
        """Shows the computer's answer to the open choice. Returns the input that followed, and the answer."""
        game = self._play.game
        if self._decided[0] is not game:
            self._decided = game, computer.answer(game, self.level(), self._play.chance)
        option = self._decided[1]
        screen = Choice(game).pointing(option, _intention(game, option), tr("OK: go on"))
        return (yield from self.rest(screen)), option
