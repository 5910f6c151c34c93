"""The dialogue of Forbidden Bridge. Every roll and choice goes through `_advance`: rules, then store, then show."""

from tapbank import cards, setup
from tapbank.bridge import rules, screens, state
from tapbank.bridge.choices import Choice
from tapbank.bridge.show import FRAME_MS, Show
from tapbank.events import DOWN, HOLD, NOTHING, OK, TIMEOUT, UP, Cancel
from tapbank.ui import menus, sounds
from tapbank.ui.screen import message
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.events import Dialogue
    from tapbank.store.journal import Journal
    from tapbank.unit import Unit

MENU_TEXT = {"last-turn": "The last turn", "new-game": "New game"}


def play(unit: "Unit", journal: "Journal") -> "Dialogue[None]":
    """Returns when the table has left for the lobby."""
    unit.table = table = Table(unit, journal)
    unit.ui.players = table.game.tokens()
    event = NOTHING
    while not journal.head.shelved:
        try:
            event = yield from table.act(event)
        except Cancel:
            event = NOTHING


class Table:
    def __init__(self, unit: "Unit", journal: "Journal") -> None:
        self._unit = unit
        self._ui = unit.ui
        self.journal = journal
        last = journal.entry(journal.head.count() - 1)
        self._note = last[0] if last else b""
        self.game = state.unpack(journal.head.state, self._note)

    def act(self, event: int) -> "Dialogue[int]":
        """Answers an input, or waits for one after NOTHING. Returns the next input, if one has come."""
        ui, game = self._ui, self.game
        if game.phase not in (state.READY, state.WON):
            # A press that skipped the animation must not answer a question that nobody has seen.
            option = yield from Choice(game).answer(ui)
            if option is not None:
                return (yield from self._advance(option))
            event = HOLD
        if event == OK and game.phase == state.READY:
            return (yield from self._advance(None))
        if event in (UP, DOWN):
            return (yield from self._menu())
        if event == HOLD:
            yield from self._new_game()
            return NOTHING
        if event != NOTHING and cards.is_bank(event):
            return (yield from ui.rest(screens.explorer(game, event)))
        if event != NOTHING and event < cards.COUNT:
            ui.refuse(tr("This game needs no deeds or Events."))
        return (yield from ui.rest(screens.home(game)))

    def _advance(self, option: "int | None") -> "Dialogue[int]":
        """Rolls, or answers the open choice. Returns the input that cut the animation short, or NOTHING."""
        ui, journal = self._ui, self.journal
        game = state.unpack(journal.head.state, b"" if option is None else self._note)
        shown = len(game.deeds)
        show, event = Show(self.game), TIMEOUT
        if option is None:
            # The dice are picked up at once, since the save may have to wait for an erase. They tell nothing yet.
            event = yield from ui.frame(show.dice(), 1)
            rules.roll(game)
        else:
            rules.choose(game, option)
        note = game.note()
        yield from self._unit.memory.save(journal, journal.recorded(note, game.pack(), keep_history=False))
        self.game, self._note = game, note
        for screen, tune in show.frames(game.deeds[shown:]):
            if event == TIMEOUT:
                ui.tune = tune or ui.tune
                event = yield from ui.frame(screen, FRAME_MS)
            if event != TIMEOUT:
                if game.phase == state.WON:
                    ui.tune = sounds.WON
                return event
        return NOTHING

    def _menu(self) -> "Dialogue[int]":
        ui = self._ui
        entries = menus.entries(MENU_TEXT, () if self.game.boxed else ("last-turn",))
        entries += menus.entries(setup.MENU_TEXT, ("settings",)) + menus.entries(MENU_TEXT, ("new-game",))
        chosen = yield from menus.choose(ui, tr("Menu"), entries + menus.entries(setup.MENU_TEXT, ("pick",)))
        if chosen == "new-game":
            yield from self._new_game()
        elif chosen == "last-turn":
            for page in screens.last_turn(self.game):
                event = yield from ui.ask(page)
                if event < cards.COUNT:
                    return event
        else:
            card = yield from setup.run(self._unit, chosen, self.game.tokens())
            if card is not None:
                return card
        return NOTHING

    def _new_game(self) -> "Dialogue[None]":
        comfort = tr("This one can be resumed until the next starts.")
        yield from self._ui.confirm(message(tr("Start a new game?"), comfort, tr("OK: yes · Back: no")))
        yield from self._unit.memory.save(self.journal, self.journal.shelved(True))
