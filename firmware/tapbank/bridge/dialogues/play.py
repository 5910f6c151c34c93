"""The dialogue of Forbidden Bridge. Every roll, choice and try goes the same way: rules, `save`, `show`."""

from tapbank import cards, computers, setup
from tapbank.bridge.dialogues.choices import Choice
from tapbank.bridge.manifest import MANIFEST
from tapbank.bridge.rules import state, turns
from tapbank.bridge.views import screens
from tapbank.bridge.views.animation import FRAME_MS, Animation
from tapbank.engine import new_game
from tapbank.engine.chance import Chance
from tapbank.inputs import DOWN, HOLD, NOTHING, OK, TIMEOUT, UP, Cancel
from tapbank.ui import menus, sounds
from tapbank.ui.groups import GroupedMenu
from tapbank.ui.screen import MOVING, RESTING
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.bridge.rules.state import Game
    from tapbank.engine.unit import Unit
    from tapbank.store.journal import Journal
    from tapbank.typed import Dialogue, Protocol
    from tapbank.ui.screen import Screen

    class Computers(Protocol):
        """`computers.py` implements this, and is handed in only when a game has computers."""

        def level(self) -> int: ...
        def advice(self) -> str: ...
        def reaction(self, token: int) -> int | None: ...
        def rest(self, screen: Screen) -> Dialogue[int]: ...
        def choose(self) -> Dialogue[tuple[int, int]]: ...

    class HoldOn(Protocol):
        def details(self) -> dict[str, object]: ...
        def run(self, interrupted: bool) -> Dialogue[int]: ...


class Play:
    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        self.unit = unit
        self._ui = unit.ui
        self.journal = journal
        self.chance = Chance()
        last = journal.entry(journal.head.count() - 1)
        self._note = last[0] if last else b""
        self.game = state.unpack(journal.head.state, self._note)
        self.computer: "Computers | None" = None
        self.hold_on: "HoldOn | None" = None
        self._flowing = False  # The last step's animation led straight here, so the players are watching.

    def players(self) -> "list[int]":
        return self.game.tokens()

    def absence(self, token: int) -> str:
        return tr("{0} is not in this game.", token_name(token))

    def result(self) -> "tuple[list[int], list[int]]":
        tokens = self.game.tokens()
        if self.game.phase != state.WON:
            return [], []
        return computers.people(self.game.computers, tokens), [tokens[self.game.mover]]

    def each_second(self) -> None:
        pass

    def prepare(self) -> None:
        pass

    def details(self) -> "dict[str, object]":
        return self.hold_on.details() if self.hold_on else {}

    def options(self) -> "list[tuple[str, int]]":
        """Returns nothing, since this game's choices are menus."""
        return []

    def run(self) -> "Dialogue[None]":
        given = NOTHING
        while not self.journal.head.shelved:
            try:
                given = yield from self._act(given)
            except Cancel:
                given = NOTHING

    def _act(self, given: int) -> "Dialogue[int]":
        """Answers an input, or waits for one after NOTHING. Returns the next input, if one has come."""
        ui, game, computer = self._ui, self.game, self.computer
        flowing, self._flowing = self._flowing, False
        # Only a person's choice keeps the menu shut.
        leaving = given in (UP, DOWN, HOLD) and (game.phase == state.HOLDING or (computer and computer.level()))
        if game.phase not in (state.READY, state.WON) and not leaving:
            # A press that skipped the animation must not answer a question that nobody has seen.
            if self.hold_on and game.phase == state.HOLDING:
                given = yield from self.hold_on.run(not flowing)
                if self._flowing:
                    return given
            elif computer and computer.level():
                given, decided = yield from computer.choose()
                if given == OK:
                    return (yield from self._advance(decided))
            else:
                option = yield from Choice(game).answer(ui)
                if option is not None:
                    return (yield from self._advance(option))
                given = HOLD
            if given not in (UP, DOWN, HOLD):
                self._refuse_deed(given)
                return NOTHING
        if given == OK and game.phase == state.READY:
            return (yield from self._advance(None))
        if given in (UP, DOWN):
            return (yield from self._menu())
        if given == HOLD:
            yield from self._new_game()
            return NOTHING
        if cards.is_bank(given):
            return (yield from self._rest(screens.explorer(game, given)))
        self._refuse_deed(given)
        return (yield from self._rest(screens.home(game, computer.advice() if computer and game.boxed else "")))

    def _refuse_deed(self, given: int) -> None:
        if cards.is_card(given) and not cards.is_bank(given):
            self._ui.refuse(tr("This game needs no deeds or Events."))

    def _rest(self, screen: "Screen") -> "Dialogue[int]":
        computer = self.computer
        return computer.rest(screen) if computer and computer.level() else self._ui.wait(screen, 0, RESTING)

    def _advance(self, option: "int | None") -> "Dialogue[int]":
        """Rolls, or answers the open choice. Returns the input that cut the animation short, or NOTHING."""
        before, game, given = self.game, self.copy(), TIMEOUT
        if option is None:
            # The dice are picked up at once, since the save may have to wait for an erase. They tell nothing yet.
            given = yield from self._ui.wait(Animation(before).dice(), 1, MOVING)
            turns.roll(game, self.chance)
        else:
            turns.choose(game, option)
        yield from self.save(game)
        return (yield from self.show(before, given))

    def copy(self) -> "Game":
        """Returns a copy of the game for a rule to change. Between turns the copy has no happenings."""
        return state.unpack(self.journal.head.state, b"" if self.game.phase == state.READY else self._note)

    def save(self, game: "Game") -> "Dialogue[None]":
        journal, note = self.journal, game.note()
        is_play = not (self.computer and self.computer.level())
        yield from self.unit.storage.save(journal, journal.recorded(note, game.pack(), False, is_play))
        self.game, self._note = game, note

    def show(self, before: "Game", given: int = TIMEOUT) -> "Dialogue[int]":
        """Animates the turn from `before`, which is changed on the way. Returns an input that skips it, or NOTHING."""
        ui, game = self._ui, self.game
        self._flowing = True
        shown = 0 if before.phase == state.READY else len(before.happenings)
        for screen, tune in Animation(before).frames(game.happenings[shown:]):
            if given == TIMEOUT:
                ui.tune = tune or ui.tune
                given = yield from ui.wait(screen, FRAME_MS, MOVING)
            if given != TIMEOUT:
                if game.phase == state.WON:
                    ui.tune = sounds.WON
                return given
        return NOTHING

    def _menu(self) -> "Dialogue[int]":
        ui, undo = self._ui, new_game.undo_question(self.journal)
        entries = menus.entries(MANIFEST.menu, () if self.game.boxed else ("last-turn",))
        entries += menus.entries(MANIFEST.menu, ["rematch"] * (self.game.phase == state.WON))
        entries += setup.entries(("settings",)) + menus.entries(MANIFEST.menu, ["new-game"] + ["undo"] * bool(undo))
        entries += setup.entries(("names", "wins", "pick"))
        chosen = yield from GroupedMenu(tr("Menu"), entries, (setup.FAMILY_GROUP,)).run(ui)
        if chosen == "rematch":
            raise new_game.Rematch
        if chosen == "undo" and undo:
            yield from ui.confirm(undo)
            raise new_game.RematchUndone
        if chosen == "new-game":
            yield from self._new_game()
        elif chosen == "last-turn":
            for page in screens.last_turn(self.game):
                given = yield from ui.ask(page)
                if cards.is_card(given):
                    return given
        else:
            card = yield from setup.run(self.unit, chosen, self.game.tokens())
            if card is not None:
                return card
        return NOTHING

    def _new_game(self) -> "Dialogue[None]":
        yield from new_game.confirm(self._ui)
        yield from self.unit.storage.save(self.journal, self.journal.shelved(True))
