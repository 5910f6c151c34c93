"""Plays saved happenings as frames. A frame is a screen, and the tune that starts with it."""

from tapbank.bridge.rules import state, trail
from tapbank.bridge.views import art, closeup, narration, overview, screens, tunes
from tapbank.bridge.views.closeup import canoe_spot, spot
from tapbank.ui import icons, sounds
from tapbank.ui.dice import draw_die
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import Screen
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game, Happening
    from tapbank.typed import Iterator, Sequence
    from tapbank.ui.canvas import Canvas

    Tune = tuple[int, ...] | None
    Frame = tuple[Screen, Tune]
    Point = tuple[int, int]

FRAME_MS = 50
_WAVE = (0, 3, 4, 3, 0, -3, -4, -3)
_SLACK = (1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1)  # the ends of the bridge are tied down
_HOPS = (-1, 1, -1, 1, -1, 1, 0)
_DICE_FRAMES = 16


def _between(start: "Point", end: "Point", frame: int, frames: int, arc: int) -> "Point":
    lift = 4 * arc * frame * (frames - frame) // (frames * frames)
    return start[0] + (end[0] - start[0]) * frame // frames, start[1] + (end[1] - start[1]) * frame // frames - lift


def _burst(x: int, y: int, frame: int) -> "list[tuple[bytes, int, int]]":
    far = 7 + 2 * frame
    return [
        (art.STAR, x - 2 + across * far // 4, y - up * far // 4) for across, up in ((-4, 1), (-3, 3), (3, 3), (4, 1))
    ]


def _draw_roll(canvas: "Canvas", game: "Game", number: int, action: int, hop: int) -> None:
    overview.draw(canvas, game, marked=game.mover)
    token = game.explorers[game.mover].token
    if canvas.large:
        canvas.stamp(icons.TOKENS[token], 68, 48)
        canvas.mark_picture(0, 64)
    else:
        canvas.place(tr("{0} rolls", token_name(token)), 0, 86, 59, NORMAL, 2)
    screens.draw_dice(canvas, number, action, 92, 48, hop)


class Animation:
    """Starts from the game as it was before the happenings, and changes that game as each happening is shown."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._scene = closeup.Scene(game)
        self._caption = ""
        self._walking = False  # During a walk, a corner shows the steps that are left.

    def frames(self, happenings: "Sequence[Happening]") -> "Iterator[Frame]":
        game, scene = self._game, self._scene
        scene.look_at(*spot(game, game.mover))
        for at, happening in enumerate(happenings):
            kind, seat, _ = happening
            while kind == state.STEP and at + 1 < len(happenings) and happenings[at + 1][0] == kind:
                at += 1  # The whole walk has one caption.
            self._caption = narration.sentence(game, happenings[at])
            self._walking = kind in (state.STEP, state.STAND, state.SQUEEZE)
            scene.awake = state.SHAKE <= kind <= state.FALL
            scene.actor, scene.extras, scene.facing, scene.sway = -1, (), 0, overview.STILL
            scene.place = spot(game, seat)
            yield from _ANIMATIONS.get(kind, Animation._remark)(self, happening)
        if self._walking:
            scene.actor = -1
            yield from self._pause(spot(game, game.mover), 8)

    def _draw(self, canvas: "Canvas") -> None:
        canvas.mark_picture(0, 54)
        self._scene.draw(canvas)
        if self._walking and self._game.steps:
            canvas.fill_rect(0, 0, 14, 14, 0)
            draw_die(canvas, self._game.steps, 0, 0, 2)

    def _frame(self, focus: "Point", tune: "Tune" = None) -> "Frame":
        self._scene.tick += 1
        self._scene.look_at(focus[0], focus[1], True)
        return Screen("", self._caption, self._draw), tune

    def _pause(self, focus: "Point", frames: int, tune: "Tune" = None) -> "Iterator[Frame]":
        for frame in range(frames):
            yield self._frame(focus, None if frame else tune)

    def _sway(self, strength: int) -> None:
        tick = self._scene.tick
        self._scene.sway = [(_WAVE[(tick + at) & 7] * _SLACK[at] * strength + 8) >> 4 for at in range(13)]

    def dice(self, number: int = 1, action: int = 0, hop: int = 0) -> Screen:
        game = self._game
        if game.boxed:
            return Screen("", "", screens.draw_table_mode, game.explorers[game.mover].token, number, action, hop, "")
        return Screen("", "", _draw_roll, game, number, action, hop)

    def _roll(self, happening: "Happening") -> "Iterator[Frame]":
        game = self._game
        game.do(*happening)
        for frame in range(len(_HOPS) if game.boxed else _DICE_FRAMES):
            left = max(0, len(_HOPS) - 1 - frame)
            screen = self.dice((game.number - 1 + 5 * left) % 6 + 1, (game.action + left) % 3, _HOPS[-1 - left])
            yield screen, None if frame else sounds.DICE + sounds.DICE

    def _remark(self, happening: "Happening") -> "Iterator[Frame]":
        self._game.do(*happening)
        yield from self._pause(self._scene.place, 16, sounds.CHANGED)

    def _calm(self, _happening: "Happening") -> "Iterator[Frame]":
        scene = self._scene
        scene.look_at(*closeup.IDOL)
        for frame in range(14):
            scene.extras = [(art.SNORE, 40 + 7 * at, 20 - 6 * at) for at in range(1 + frame // 5)]
            yield self._frame(closeup.IDOL, None if frame else tunes.SNORE)
        scene.look_at(*scene.place)

    def _shake(self, _happening: "Happening") -> "Iterator[Frame]":
        scene, shaking = self._scene, self._caption
        scene.look_at(*closeup.IDOL)
        self._caption = tr("The idol wakes!")
        for frame in range(16):
            scene.awake = frame > 2
            if frame > 9:
                self._sway(2)
            yield self._frame(closeup.IDOL, None if frame != 3 else tunes.ROAR)
        for frame in range(20):
            scene.tick += 1
            self._sway(min(4, 1 + frame // 2))
            tune = None if frame & 3 else tunes.CREAKS[frame >> 2 & 1]
            yield Screen("", shaking, overview.draw, self._game, scene.sway), tune

    def _teeter(self, seat: int) -> "Iterator[Frame]":
        """Shows the explorer swaying, just before the fate is told."""
        scene, fate = self._scene, self._caption
        self._caption = token_name(self._game.explorers[seat].token) + "..."
        scene.look_at(*scene.place)
        scene.actor, scene.pose = seat, art.LYING if self._game.explorers[seat].lying else art.WAVING
        for frame in range(8):
            self._sway(3)
            yield self._frame(scene.place, None if frame & 3 else tunes.CREAKS[frame >> 2])
        self._caption = fate

    def _hold_on(self, happening: "Happening") -> "Iterator[Frame]":
        yield from self._teeter(happening[1])
        self._scene.actor, self._scene.awake = -1, False
        for frame in range(10):
            self._sway(max(0, 2 - frame // 3))
            yield self._frame(self._scene.place, None if frame else tunes.PHEW)

    def _tip_or_fall(self, happening: "Happening") -> "Iterator[Frame]":
        scene, falls = self._scene, happening[0] == state.FALL
        yield from self._teeter(happening[1])
        start, frames = scene.place, 14 if falls else 5
        self._game.do(*happening)
        end = spot(self._game, happening[1])
        for frame in range(1, frames + 1):
            self._sway(2)
            scene.pose = art.TUMBLING[frame // (1 + falls) & 3]
            scene.place = _between(start, end, frame, frames, (end[1] - start[1]) // 3 + 7)
            focus = scene.place[0], min(end[1], max(start[1], scene.place[1] + 10))
            yield self._frame(focus, tunes.FALLING if falls and frame == 1 else None)
        scene.actor, scene.sway, scene.awake = -1, overview.STILL, False
        for frame in range(14):
            scene.extras = _burst(end[0], end[1] - 12, frame % 5)
            yield self._frame(end, None if frame else tunes.BUMP)

    def _stand(self, happening: "Happening") -> "Iterator[Frame]":
        scene, feet = self._scene, self._scene.place
        yield from self._pause(feet, 4)
        self._game.do(*happening)
        scene.actor, scene.pose = happening[1], art.WAVING
        for frame in range(1, 8):
            scene.place = _between(feet, feet, frame, 7, 6)
            yield self._frame(feet, tunes.UP if frame == 1 else None)

    def _step(self, happening: "Happening") -> "Iterator[Frame]":
        game, scene, (_, seat, space) = self._game, self._scene, happening
        start, afloat = scene.place, space < trail.BEACH
        game.do(*happening)
        end = spot(game, seat)
        frames = 5 if abs(end[0] - start[0]) + abs(end[1] - start[1]) < 36 else 7
        scene.actor, scene.facing = seat, (end[0] > start[0]) - (end[0] < start[0])
        for frame in range(1, frames + 1):
            scene.pose = art.STRIDING if frame < frames - 1 else art.STANDING
            scene.place = _between(start, end, frame, frames, 1 if afloat else 4)
            tune = tunes.PADDLE if afloat else tunes.FOOTSTEPS[game.steps & 1]
            yield self._frame(_between(start, end, frame, frames, 0), tune if frame == frames else None)

    def _jewel(self, happening: "Happening") -> "Iterator[Frame]":
        """Shows a jewel flying from its old place to its new place."""
        game, scene, (kind, seat, value) = self._game, self._scene, happening
        who, start = game.explorers[seat], scene.place
        end = start
        tune: "Tune" = tunes.SPARKLE
        if kind == state.TAKE:
            start = closeup.IDOL if who.at == trail.PLATFORM else (start[0] + 10, start[1])
        elif kind == state.UNSTOW:
            start = canoe_spot(game, seat)
        elif kind == state.STEAL:
            start, tune = spot(game, value), tunes.SNEAK
        elif kind == state.DROP:
            end, tune = (closeup.X[value] + 10, closeup.Y[value]), sounds.TICK
        elif kind == state.SINK:
            end, tune = (closeup.X[trail.number(who.at) - 1] + 4, closeup.RIVER), tunes.SPLASH
        else:
            end = canoe_spot(game, value if kind == state.CATCH else seat)
        # While the jewel flies, nobody has it.
        scene.game = flying = state.unpack(game.pack())
        game.do(*happening)
        if kind in (state.TAKE, state.UNSTOW, state.STEAL):
            flying.do(*happening)
        flying.explorers[seat].pack = 0
        caption = self._caption
        if kind in (state.SINK, state.CATCH):
            self._caption = narration.sentence(game, (state.DROP, seat, 0))
        for frame in range(1, 11):
            x, y = _between(start, end, frame, 10, 16)
            scene.extras = ((art.JEWEL, x - 4, y - 10),)
            yield self._frame(_between(start, end, frame, 10, 0), tunes.TINKLE if frame == 1 else None)
        scene.game, self._caption = game, caption
        for frame in range(14):
            splash = [(art.SPLASHES[frame // 2 % 3], end[0] - 6, end[1] - 10)]
            scene.extras = splash if kind == state.SINK else _burst(end[0], end[1] - 8, frame % 7)
            yield self._frame(end, None if frame else tune)

    def _push(self, happening: "Happening") -> "Iterator[Frame]":
        scene, victim = self._scene, happening[2]
        start = spot(self._game, victim)
        scene.look_at(*start)
        yield from self._pause(start, 4)
        self._game.do(*happening)
        end = spot(self._game, victim)
        scene.actor, scene.pose = victim, art.LYING if self._game.explorers[victim].lying else art.WAVING
        for frame in range(1, 17):
            x, y = _between(start, end, min(frame, 5), 5, 8)
            scene.place = x + (frame & 2) - 1, y
            yield self._frame(start, tunes.BUMP if frame == 1 else None)

    def _win(self, happening: "Happening") -> "Iterator[Frame]":
        token = self._game.explorers[happening[1]].token
        for frame in range(48):
            yield Screen("", "", screens.draw_winner, token, frame), None if frame else sounds.WON


_ANIMATIONS = {
    state.ROLL: Animation._roll,
    state.CALM: Animation._calm,
    state.SHAKE: Animation._shake,
    state.HOLD_ON: Animation._hold_on,
    state.TIP: Animation._tip_or_fall,
    state.FALL: Animation._tip_or_fall,
    state.DROP: Animation._jewel,
    state.SINK: Animation._jewel,
    state.CATCH: Animation._jewel,
    state.STAND: Animation._stand,
    state.STEP: Animation._step,
    state.TAKE: Animation._jewel,
    state.STOW: Animation._jewel,
    state.UNSTOW: Animation._jewel,
    state.STEAL: Animation._jewel,
    state.PUSH: Animation._push,
    state.WIN: Animation._win,
}
