"""One explorer's try of Hold on! It is saved as begun before the bridge moves, and as over before it is judged."""

from tapbank.bridge.rules import grip, state
from tapbank.bridge.views import tunes
from tapbank.bridge.views.swing import SWING_MS, VERDICT_MS, swinging
from tapbank.clock import ticks_add, ticks_diff, ticks_ms
from tapbank.inputs import DOWN, HOLD, NOTHING, OK, TIMEOUT, UP
from tapbank.ui.screen import ANY_TAG, EXPECTS_CARD, MOVING, RESTING
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.dialogues.play import Play
    from tapbank.typed import Dialogue
    from tapbank.ui.screen import Screen

_READY_MS = 2500
_SURPRISE_MS = 1000  # The wait is up to this much longer, so that counting does not replace looking.
_FRAME_MS = 30
_SHOWN_MS = 30  # This long passes from drawing a frame to the middle of its time on the panel.
_CARD_MS = 20  # A card takes this long to be polled and read.
_GRACE_MS = 100  # A press in the window's last moment needs this long to get here.
_COVERED_MS = 150  # A refusal that no dialogue hears of, as of two cards at once, stays no longer than this.
_LEAVING = (UP, DOWN, HOLD)


class HoldOn:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self._ui = play.unit.ui
        self._middle: "int | None" = None  # A swinging bridge passes the middle at this time.

    def details(self) -> "dict[str, object]":
        return {"to_middle": None if self._middle is None else ticks_diff(self._middle, ticks_ms())}

    def _pause(self, screen: "Screen", ms: int, ending: "tuple[int, ...]") -> "Dialogue[int]":
        """Returns the first input in `ending`, or TIMEOUT. No other input hides the screen for long or prolongs it."""
        ui = self._ui
        end, given = ticks_add(ui.now(), ms), NOTHING
        while given not in ending and ui.since(end) < 0:
            ui.refusal, traits = "", MOVING | ANY_TAG | (0 if ui.no_reader else EXPECTS_CARD)
            given = yield from ui.wait(screen, min(_COVERED_MS, -ui.since(end)), traits)
        return given if given in ending else TIMEOUT

    def run(self, interrupted: bool) -> "Dialogue[int]":
        """Returns an input that is not for the try, or NOTHING. After an interruption it waits for the player."""
        play, ui, game = self._play, self._ui, self._play.game
        token = game.explorers[game.holder].token
        name, hint = token_name(token), tr("OK or card in the middle")
        planned = play.computer.reaction(token) if play.computer else None
        ready, last = tr("Get ready, {0}!", name), grip.window(game)[1] + _GRACE_MS
        if planned is None and interrupted:
            line = tr("The try was cut short") if game.begun else ready
            given = yield from ui.wait(swinging(game, -SWING_MS, line, tr("OK: go on")), 0, RESTING)
            if given not in (OK, token):
                return given
        late = None
        if planned is not None:
            late = planned
            given, _ = yield from self._swing(tr("{0} tries", name), tr("OK: go on"), planned, (OK,) + _LEAVING)
            if given in _LEAVING:
                return given
        elif not game.begun:
            ms = _READY_MS + play.chance.below(_SURPRISE_MS)
            ui.tune = tunes.UP
            given = yield from self._pause(swinging(game, -SWING_MS, ready, hint), ms, _LEAVING)
            if given != TIMEOUT:
                return given
            begun = play.copy()
            begun.begun = 1
            yield from play.save(begun)
            _, late = yield from self._swing(tr("Hold on, {0}!", name), hint, last, (OK, token))
        after = play.copy()
        grip.settle(after, play.chance, late)
        yield from play.save(after)
        if late is not None:
            held = after.happenings[len(game.happenings)][0] == state.HOLD_ON
            line = tr("Just right!" if held else "Too early!" if late < 0 else "Too late!")
            verdict = swinging(game, last if late == grip.NO_PRESS else late, line, "")
            yield from self._pause(verdict, VERDICT_MS, () if planned is None else (OK,))
        return (yield from play.show(game))

    def _swing(self, line: str, hint: str, until: int, ending: "tuple[int, ...]") -> "Dialogue[tuple[int, int]]":
        """Swings until `until` ms after the middle. Returns the first input in `ending`, and how late it was.

        Only the first counts, so hammering is far too early. The clock moves the bridge, and not the frames.
        """
        ui, unit = self._ui, self._play.unit
        unit.wake()  # Waking also keeps the reader at its quickest.
        self._middle = middle = ticks_add(ticks_ms(), SWING_MS)
        ui.tune, found = tunes.CREAKS[0], (TIMEOUT, grip.NO_PRESS)
        while found[0] == TIMEOUT and (now := ticks_diff(ticks_ms(), middle)) < until:
            given = yield from self._pause(swinging(self._play.game, now + _SHOWN_MS, line, hint), _FRAME_MS, ending)
            pressed = ticks_diff(unit.parts.buttons.all[OK - UP].pressed_at, middle)
            late = pressed if given == OK else ui.since(middle) - _CARD_MS
            if given != TIMEOUT and late > -SWING_MS:  # An earlier input came during the save, before anything moved.
                found = given, late
        self._middle = None
        return found
