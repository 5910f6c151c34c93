"""Asks for a goal, a theft or a push on the map. Nothing but an answer closes the question."""

from tapbank import cards
from tapbank.bridge.rules import state, trail, turns
from tapbank.bridge.views import overview
from tapbank.bridge.views.screens import LINE
from tapbank.inputs import DOWN, HOLD, OK, UP
from tapbank.ui import icons
from tapbank.ui.dice import draw_die
from tapbank.ui.menus import Menu
from tapbank.ui.screen import Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.typed import Dialogue
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.session import Session


def menu_id(game: "Game", option: int) -> str:
    if game.phase == state.GOAL:
        return "idol" if option == trail.PLATFORM else trail.name(option).replace(" ", "-")
    verb = "push" if game.phase == state.PUSH_CHOICE else "steal"
    return "no-" + verb if option == turns.NOBODY else "%s-%s" % (verb, cards.TOKENS[game.explorers[option].token])


def _question(game: "Game", option: int) -> str:
    if game.phase == state.GOAL:
        steps = trail.distance(game.explorers[game.mover].at, option)
        far = tr("1 step away") if steps == 1 else tr("{0} steps away", steps)
        return tr("The idol?\n{0}" if option == trail.PLATFORM else "This jewel?\n{0}", far)
    pushing = game.phase == state.PUSH_CHOICE
    if option == turns.NOBODY:
        return tr("Push nobody?") if pushing else tr("Take nothing?")
    name = token_name(game.explorers[option].token)
    return tr("Push {0} to the edge?", name) if pushing else tr("Take {0}'s jewel?", name)


class Choice(Menu):
    def __init__(self, game: "Game") -> None:
        self._game = game
        self._options = turns.options(game)
        super().__init__("", [(menu_id(game, option), "") for option in self._options])

    def screen(self) -> Screen:
        option, hint = self._options[self.at], tr("OK: yes · Down: other ({0}/{1})", self.at + 1, len(self.ids))
        return self.pointing(option, _question(self._game, option), hint)

    def pointing(self, option: int, line: str, hint: str) -> Screen:
        screen = Screen("", hint, self._draw_option, option, line)
        screen.lead = line
        screen.badge = icons.SMALL_TOKENS[self._game.explorers[self._game.mover].token]
        return screen

    def _draw_option(self, canvas: "Canvas", option: int, line: str) -> None:
        game = self._game
        overview.draw(canvas, game, marked=-1 if game.phase == state.GOAL else option)
        if game.phase == state.GOAL:
            overview.point(canvas, game, option)
        if game.steps:
            canvas.fill_rect(0, 20, 19, 26, 0)
            draw_die(canvas, game.steps, 1, 25, 3)
        canvas.fill_rect(0, LINE - 7, 128, 9, 1)
        canvas.centre(line if canvas.large else line.replace("\n", " "), LINE)

    def answer(self, ui: "Session") -> "Dialogue[int | None]":
        """Returns the option, or None when `back` has been held to leave the game."""
        while True:
            screen = self.screen()
            screen.menu = self
            given = yield from ui.wait(screen)
            if given in (OK, HOLD):
                return self._options[self.at] if given == OK else None
            if given in (UP, DOWN):
                self.at = (self.at + (1 if given == DOWN else -1)) % len(self.ids)
            elif cards.is_card(given):
                ui.refuse(tr("Choose with Up, Down and OK."))
