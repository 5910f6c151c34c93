"""A game between transactions: home, the last receipt or a player's page, and where each input leads."""

from tapbank import cards
from tapbank.inputs import BACK, DOWN, HOLD, OK, SHORT_HOLD, TIMEOUT, UP, Cancel
from tapbank.loader import Feature
from tapbank.money.dialogues import entries
from tapbank.money.dialogues.banker import HOME
from tapbank.money.views import screens
from tapbank.ui import sounds
from tapbank.ui.screen import OFFERS_UNDO, RESTING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.typed import Callable, Dialogue
    from tapbank.ui.screen import Screen

_END_ON_TIME: "Feature[Callable[..., Dialogue[None]]]" = Feature("tapbank.money.dialogues.pages", "end_on_time")
_LATE_S = 90  # After this long without an input, a bank card is no longer meant for what has closed.


def run(banker: "Banker[S]") -> "Dialogue[None]":
    """Returns when something other than looking at a player has been done."""
    turns, player, too_late = banker.turns, None, ""
    while True:
        minutes, played, pause = banker.game.minutes, banker.seconds_played(), turns.pause_ms()
        if minutes and played >= minutes * 60:
            with _END_ON_TIME as end_on_time:
                return (yield from end_on_time(banker))
        ms = pause or (minutes and (60 - played % 60) * 1000)
        given: "int | None" = yield from banker.ui.wait(_screen(banker, player, too_late), ms, RESTING | OFFERS_UNDO)
        banker.news, too_late = "", _lateness(banker, given)
        if given == TIMEOUT and pause and not banker.ui.notices:  # A notice would have covered the computer's step.
            banker.unit.wake()
            given = OK
        if given == BACK:
            raise Cancel
        if given == OK and player is None and _has_more_pages(banker):
            banker.page += 1
            return None
        if given in (HOLD, SHORT_HOLD):
            return (yield from answer_hold(banker, given))
        if given in (UP, DOWN):
            given = yield from turns.open_menu(given)
        while given is not None and given != TIMEOUT and not cards.is_bank(given):
            given = yield from turns.act(given, player)
        if given is None:
            return None
        if given != TIMEOUT:
            player = given


def _lateness(banker: "Banker[S]", given: "int | None") -> str:
    """Returns a line for a bank card that was meant for a screen which has closed, and otherwise nothing."""
    line, unit = banker.too_late, banker.unit
    if given != TIMEOUT:
        banker.too_late = ""
    if line and given is not None and cards.is_bank(given) and unit.seconds - unit.input_at < _LATE_S:
        banker.ui.tune = sounds.REFUSED
        return line
    return ""


def answer_hold(banker: "Banker[S]", given: int) -> "Dialogue[None]":
    """A short hold of `back` asks to undo, and a long one to leave the game."""
    if given == HOLD:
        yield from banker.leave()
    else:
        with entries.ON_DEMAND["undo"] as ask:
            yield from ask(banker, True)


def _has_more_pages(banker: "Banker[S]") -> bool:
    return banker.page != HOME and banker.receipt is not None and banker.page + 1 < banker.receipt.page_count()


def _screen(banker: "Banker[S]", player: "int | None", too_late: str) -> "Screen":
    game, with_next_step = banker.game, banker.turns.with_next_step
    if player is not None:
        screen = screens.player_page(game, banker.names, player)
        if too_late:
            (screen.title, screen.hint), screen.urgent = too_late.split("\n"), True
        return with_next_step(screen, False, player)
    if banker.page == HOME or banker.receipt is None:
        return with_next_step(screens.home(game, banker.news or screens.status(game, banker.seconds_played())), False)
    screen = banker.receipt.page(banker.page)
    return screen if _has_more_pages(banker) else with_next_step(screen, True)
