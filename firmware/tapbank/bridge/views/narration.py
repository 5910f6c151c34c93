"""A turn's happenings in words."""

from tapbank.bridge.rules import state, trail
from tapbank.ui.fonts import SMALL
from tapbank.ui.measure import width
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game, Happening
    from tapbank.typed import Text

PLACE_TEXT: "dict[str, Text]" = {
    "river": "river {0}",
    "beach": "the beach",
    "cliff": "cliff {0}",
    "plank": "plank {0}",
    "platform": "the idol",
    "left": "left {0}",
    "right": "right {0}",
}
# Each kind of happening has a sentence, in which {0} is the explorer and {1} is the happening's value.
HAPPENING_TEXT: "tuple[Text, ...]" = (
    "{0} rolls {1}.",
    "The idol sleeps on.",
    "The bridge shakes!",
    "{0} holds on!",
    "{0} tips over!",
    "{0} falls off!",
    "{0} drops a jewel!",
    "{0}'s jewel sinks!",
    "{1} catches a jewel!",
    "{0} gets up.",
    "{0} goes to {1}.",
    "Full plank! One more step.",
    "{0} waits for room.",
    "{0} gets a jewel!",
    "{0} loads the canoe!",
    "{0} packs a jewel.",
    "{0} robs {1}!",
    "{0} pushes {1}!",
    "No jewel is left for {0}.",
    "{0} wins!",
)
_NEWS = (  # The biggest news comes first.
    state.WIN,
    state.PUSH,  # The map hardly shows a push.
    state.FALL,
    state.STEAL,
    state.CATCH,
    state.TAKE,
    state.STOW,
    state.UNSTOW,
    state.DROP,
    state.SINK,
) + (state.TIP, state.WAIT, state.IDLE, state.STEP, state.STAND)


def place(space: int) -> str:
    if space == trail.START:
        return tr("Start")
    stretch, number = trail.locate(space)
    return tr(PLACE_TEXT[stretch], number)


def sentence(game: "Game", happening: "Happening") -> str:
    kind, seat, value = happening
    if kind in (state.CATCH, state.STEAL, state.PUSH):
        detail = token_name(game.explorers[value].token)
    else:
        detail = place(value) if kind == state.STEP else str(value >> 2)
    return tr(HAPPENING_TEXT[kind], token_name(game.explorers[seat].token), detail)


def _without_early_steps(game: "Game") -> "list[Happening]":
    steps = [at for at, happening in enumerate(game.happenings) if happening[0] == state.STEP]
    return [happening for at, happening in enumerate(game.happenings) if at not in steps[:-1]]


def whole(game: "Game") -> "list[str]":
    return [sentence(game, happening) for happening in _without_early_steps(game)] or [line(game)]


def line(game: "Game") -> str:
    """Returns the turn's biggest news, and the next biggest if one row has room for both."""
    happenings = _without_early_steps(game)
    news = sorted([(_NEWS.index(happening[0]), at) for at, happening in enumerate(happenings) if happening[0] in _NEWS])
    if not news:
        return sentence(game, happenings[0]) if happenings else tr("Bring two jewels back to Start!")
    told = [sentence(game, happenings[at]) for _, at in news[:2]]
    both = " ".join(told if news[0][1] <= news[len(told) - 1][1] else told[::-1])
    return both if width(both, SMALL) <= 128 else told[0]
