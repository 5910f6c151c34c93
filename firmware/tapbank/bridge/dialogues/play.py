"""The dialogue of Forbidden Bridge. Every roll and choice goes through `_advance`: rules, then store, then show."""

from tapbank import cards, setup
from tapbank.bridge.dialogues.choices import Choice
from tapbank.bridge.manifest import MANIFEST
from tapbank.bridge.rules import state, turns
from tapbank.bridge.views import screens
from tapbank.bridge.views.animation import FRAME_MS, Animation
from tapbank.engine import new_game
from tapbank.engine.chance import Chance
from tapbank.inputs import DOWN, HOLD, NOTHING, OK, TIMEOUT, UP, Cancel
from tapbank.ui import menus, sounds
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.inputs import Dialogue
    from tapbank.store.journal import Journal


class Play:
    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        self._unit = unit
        self._ui = unit.ui
        self.journal = journal
        self.chance = Chance()
        last = journal.entry(journal.head.count() - 1)
        self._note = last[0] if last else b""
        self.game = state.unpack(journal.head.state, self._note)

    def players(self) -> "list[int]":
        return self.game.tokens()

    def result(self) -> "tuple[list[int], list[int]]":
        tokens = self.game.tokens()
        return (tokens, [tokens[self.game.mover]]) if self.game.phase == state.WON else ([], [])

    def each_second(self) -> None:
        pass

    def details(self) -> "dict[str, object]":
        return {}

    def options(self) -> "list[tuple[str, int]]":
        """Its choices are menus."""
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
        ui, game = self._ui, self.game
        if game.phase not in (state.READY, state.WON):
            # A press that skipped the animation must not answer a question that nobody has seen.
            option = yield from Choice(game).answer(ui)
            if option is not None:
                return (yield from self._advance(option))
            given = HOLD
        if given == OK and game.phase == state.READY:
            return (yield from self._advance(None))
        if given in (UP, DOWN):
            return (yield from self._menu())
        if given == HOLD:
            yield from self._new_game()
            return NOTHING
        if cards.is_bank(given):
            return (yield from ui.rest(screens.explorer(game, given)))
        if cards.is_card(given):
            ui.refuse(tr("This game needs no deeds or Events."))
        return (yield from ui.rest(screens.home(game)))

    def _advance(self, option: "int | None") -> "Dialogue[int]":
        """Rolls, or answers the open choice. Returns the input that cut the animation short, or NOTHING."""
        ui, journal = self._ui, self.journal
        game = state.unpack(journal.head.state, b"" if option is None else self._note)
        shown = len(game.happenings)
        animation, given = Animation(self.game), TIMEOUT
        if option is None:
            # The dice are picked up at once, since the save may have to wait for an erase. They tell nothing yet.
            given = yield from ui.frame(animation.dice(), 1)
            turns.roll(game, self.chance)
        else:
            turns.choose(game, option)
        note = game.note()
        yield from self._unit.storage.save(journal, journal.recorded(note, game.pack(), keep_history=False))
        self.game, self._note = game, note
        for screen, tune in animation.frames(game.happenings[shown:]):
            if given == TIMEOUT:
                ui.tune = tune or ui.tune
                given = yield from ui.frame(screen, FRAME_MS)
            if given != TIMEOUT:
                if game.phase == state.WON:
                    ui.tune = sounds.WON
                return given
        return NOTHING

    def _menu(self) -> "Dialogue[int]":
        ui = self._ui
        entries = menus.entries(MANIFEST.menu, () if self.game.boxed else ("last-turn",))
        entries += menus.entries(MANIFEST.menu, ["rematch"] * (self.game.phase == state.WON))
        entries += setup.entries(("settings",)) + menus.entries(MANIFEST.menu, ("new-game",))
        chosen = yield from menus.choose(ui, tr("Menu"), entries + setup.entries(("pick",)))
        if chosen == "rematch":
            raise new_game.Rematch
        if chosen == "new-game":
            yield from self._new_game()
        elif chosen == "last-turn":
            for page in screens.last_turn(self.game):
                given = yield from ui.ask(page)
                if cards.is_card(given):
                    return given
        else:
            card = yield from setup.run(self._unit, chosen, self.game.tokens())
            if card is not None:
                return card
        return NOTHING

    def _new_game(self) -> "Dialogue[None]":
        yield from new_game.confirm(self._ui)
        yield from self._unit.storage.save(self.journal, self.journal.shelved(True))
