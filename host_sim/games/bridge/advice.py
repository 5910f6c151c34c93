"""How to play Forbidden Bridge, in the mode that is on or that the lobby has chosen."""

from tapbank.bridge.manifest import MANIFEST
from tapbank.bridge.program import BOXED, BY_HAND
from tapbank.bridge.rules import state
from tapbank.host_sim.games.advice import Steps, in_the_lobby
from tapbank.host_sim.view import View
from tapbank.ui.text import tr


def _label(entry: str) -> str:
    return tr(MANIFEST.menu[entry])


def _with_the_box(computers: int) -> Steps:
    steps = {"boxed-roll": tr("Press OK to roll both dice. Move on your own board, as the screen says.")}
    if computers:
        steps["boxed-computers"] = tr("Press OK for a computer too, and move its explorer for it.")
    return steps


def _on_the_screen(by_hand: bool, computers: int) -> Steps:
    steps = {
        "bridge-roll": tr(
            "On your turn, press OK to roll. The unit takes you up the river and the cliff, and over the bridge."
        ),
        "goal": tr(
            "Carry a jewel from the idol to your canoe, and fetch another. The first back at Start with two wins."
        ),
        "second-die": tr("The second die may shake the bridge, or let you rob someone or push someone to the edge."),
        "choice": tr("When the unit asks, Up and Down change the question, and OK says yes."),
    }
    if by_hand:
        steps["hold-on"] = tr(
            "When the bridge shakes, watch the unit. Press OK or tap your card as it swings past the middle."
        )
    if computers:
        steps["bridge-computers"] = tr("A computer plays its turn by itself. OK hurries it.")
    return steps


def steps(view: View) -> Steps:
    if view.game:
        game = state.unpack(view.game.state)
        if game.phase == state.WON:
            return {
                "bridge-again": tr(
                    "To play again, press Down and choose “{0}” or “{1}”.", _label("rematch"), _label("new-game")
                )
            }
        mode, computers = BOXED if game.boxed else BY_HAND if game.levels else 0, game.computers
    else:
        mode, computers = sum(view.set_up.chosen[:1]), view.set_up.computers
    modes = {}
    if mode != BY_HAND:
        modes["with-hold-on"] = tr("To keep your grip by quick hands, press Down and choose “{0}”.", _label("hold-on"))
    if mode != BOXED:
        modes["boxed"] = tr("If you own the game, press Down and choose “{0}”.", _label("table"))
    return (
        in_the_lobby(view, modes)
        | (_with_the_box(computers) if mode == BOXED else _on_the_screen(mode == BY_HAND, computers))
        | {"leave": tr("To leave the game, hold Back for five seconds, then press OK. The game is kept.")}
    )
