"""Says what presses did, as `choose`, `pick`, `amount` and `name`, which go on working when a menu changes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from tapbank import cards
from tapbank.app.games import BOX
from tapbank.host_sim.script.grammar import MENU_IDS
from tapbank.host_sim.view import View
from tapbank.inputs import LONG_PRESS_MS
from tapbank.money.dialogues.amount_entry import STEPS, ZEROS
from tapbank.setup.names import DONE
from tapbank.ui.box import BANK_CARDS

_PICKED = {BOX.route(card)[0]: BOX.script_name(card) for card in BOX.numbers()}
_OPEN_NAMES, _LEAVE = "choose names", "press back"


@dataclass(frozen=True)
class Step:
    """A line as it was played. The views are None where the unit was off, or the line is not to be reworded."""

    text: str
    waited: float  # This many ms passed between the last step and this one.
    ended_at: float
    outcome: int  # A replay is on course where it has an equal outcome.
    before: View | None = None
    after: View | None = None
    button: str = ""
    held_ms: float = 0


@dataclass(frozen=True)
class Phrase:
    """Lines that stand for some steps."""

    lines: list[str]
    steps: list[Step]

    @property
    def reworded(self) -> bool:
        return self.lines != [step.text for step in self.steps]


def as_played(steps: Iterable[Step]) -> list[Phrase]:
    return [Phrase([step.text], [step]) for step in steps]


def _views(step: Step) -> tuple[View, View] | None:
    """Returns the views before and after a step. A press on a notice only dismisses it, so that gives None."""
    return (step.before, step.after) if step.before and step.after and not step.before.covered else None


def _accepts_amount(step: Step, before: View) -> bool:
    place = before.amount[1] if before.amount else None
    return step.button == "ok" and (place == ZEROS or (place == STEPS) == (step.held_ms < LONG_PRESS_MS))


def _only_moves(step: Step) -> bool:
    """Returns whether a press stayed within a menu or an amount, and settled nothing."""
    if not step.button or not (views := _views(step)):
        return False
    before, after = views
    if before.amount:
        return bool(after.amount) and not _accepts_amount(step, before)
    into_group = step.button == "ok" and before.highlighted in before.groups
    out_of_group = step.button == "back" and before.nested
    return bool(before.menu and after.menu) and (step.button in ("up", "down") or into_group or out_of_group)


def _opens_menu(step: Step, button: str | None) -> bool:
    return bool(step.button == button and (views := _views(step)) and views[1].menu and not views[0].menu)


def _is_spelling(view: View | None) -> bool:
    return view is not None and view.menu[:1] == [DONE]


def _serves_a_card(step: Step, before: View, after: View) -> bool:
    """Returns whether a bank card was tapped on a menu entry that takes one."""
    command, _, card = step.text.partition(" ")
    return before.wants_card and command in ("tap", "place") and card in cards.TOKENS and not after.refusing


class _Phrasing:
    """Each step becomes a phrase. One that settles something takes the presses that led up to it into its phrase."""

    def __init__(self) -> None:
        self.said: list[Phrase] = []
        self._steps: list[Step] = []  # The phrase that is being made stands for these.
        self._picker_at: int | None = None  # The phrases from here on are the first levels of an open picker.

    def add(self, step: Step) -> None:
        self._steps, views = [step], _views(step)
        picker_at, self._picker_at = self._picker_at, None
        if views is None or _only_moves(step):
            lines, self._picker_at = [step.text], picker_at
        else:
            lines = self._meaning(step, *views, picker_at)
        self.said.append(Phrase(lines, self._steps))

    def _meaning(self, step: Step, before: View, after: View, picker_at: int | None) -> list[str]:
        if _is_spelling(before):
            if step.button == "ok" and before.highlighted == DONE and after.highlighted in cards.TOKENS:
                return self._name(after)
        elif before.amount and _accepts_amount(step, before):
            self._take_moves()
            return [f"amount {before.amount[0]}"]
        elif step.button == "ok" and before.highlighted in MENU_IDS:
            return self._choice(before, picker_at)
        elif _serves_a_card(step, before, after):
            self._take_moves("down")
            return [f"choose {before.highlighted}", step.text]
        elif step.text == _LEAVE and before.menu:
            self._take_moves()
            return self._with_names_closed()
        return [step.text]

    def _choice(self, before: View, picker_at: int | None) -> list[str]:
        self._take_moves("down")  # Down is how `choose` opens a menu, and Up may open another.
        picker_at = len(self.said) if BANK_CARDS.id in before.menu else picker_at
        if picker_at is None or before.highlighted not in _PICKED:
            self._picker_at = picker_at
            return [f"choose {before.highlighted}"]
        while len(self.said) > picker_at:
            self._take()
        if self.said and (self.said[-1].lines == ["choose pick"] or _opens_menu(self.said[-1].steps[-1], "up")):
            self._take()
        return [f"pick {_PICKED[before.highlighted]}"]

    def _name(self, after: View) -> list[str]:
        """`name` opens the list of cards and closes it again, whereas the buttons stay in that list."""
        while self._last(lambda step: _is_spelling(step.after)):
            self._take()
        self._take_moves()
        name = "".join(after.token_names[(token := cards.TOKENS.index(after.highlighted)) : token + 1])
        return [*self._with_names_closed(), f'name {after.highlighted} "{name}"', _OPEN_NAMES]

    def _with_names_closed(self) -> list[str]:
        """Returns the lines that leave the open menu. A list of names that has just been opened is left unopened."""
        return self._take().lines[:-1] if self.said and self.said[-1].lines[-1:] == [_OPEN_NAMES] else [_LEAVE]

    def _last(self, test: Callable[[Step], bool]) -> bool:
        return bool(self.said) and test(self.said[-1].steps[-1])

    def _take(self) -> Phrase:
        """Makes the last phrase's steps a part of the phrase that is being made."""
        self._steps[:0] = self.said[-1].steps
        return self.said.pop()

    def _take_moves(self, opening_button: str | None = None) -> None:
        while self._last(_only_moves):
            self._take()
        if self._last(lambda step: _opens_menu(step, opening_button)):
            self._take()


def reworded(steps: Iterable[Step]) -> list[Phrase]:
    phrasing = _Phrasing()
    for step in steps:
        phrasing.add(step)
    return phrasing.said
