"""The unit as a dialogue sees it: the screen, the storage, the parts and the time."""

from tapbank.engine import family
from tapbank.engine.settings import BRIGHTNESS, FLIP, GAIN, GAUGE, LANGUAGE, PANEL, SOUND, TEXT
from tapbank.inputs import LONG_PRESS_MS, OK, TIMEOUT
from tapbank.loader import Feature
from tapbank.ui import text
from tapbank.ui.box import CardSet
from tapbank.ui.dialogues import apart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.drivers.parts import Parts
    from tapbank.engine.interface import Play, SetUp
    from tapbank.engine.settings import Setting
    from tapbank.engine.storage import Storage
    from tapbank.typed import Callable, Dialogue, Sequence
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.large.pages import Pages
    from tapbank.ui.screen import Screen
    from tapbank.ui.session import Session


_LARGE_TEXT: "Feature[type[Pages]]" = Feature("tapbank.ui.large.pages", "Pages")
_RECOUNT: "Feature[Callable[..., dict[str, str]]]" = Feature("tapbank.engine.scores", "recount")
_CONTRAST = {"high": 0xFF, "medium": 0x70, "low": 0x18}
_DUTY = {"on": 0x8000, "quiet": 0x0600, "off": 0}


class Unit:
    def __init__(
        self, parts: "Parts", canvas: "Canvas", ui: "Session", storage: "Storage", settings: "Sequence[Setting]"
    ) -> None:
        self.parts = parts
        self._canvas = canvas
        self.ui = ui
        self.storage = storage
        self.settings = settings
        self.game = ""  # This is the id of the game whose lobby or play is open.
        self.play: "Play | None" = None
        self.set_ups: "dict[str, SetUp]" = {}  # What each lobby has chosen is kept here until a game starts.
        self.seconds = self.input_at = 0  # Both count seconds since power on.
        self.brightness = 0
        self.panel_changed = False
        self._sections: "Sequence[str]" = ()

    def use_texts(self, sections: "Sequence[str]") -> None:
        """Chooses the sections of the language to have in memory. Call it before `apply_settings`."""
        self._sections = sections
        text.use(LANGUAGE.current(self.storage.settings.value), sections)

    def apply_settings(self) -> None:
        stored = CardSet.settings = self.storage.settings.value
        self.parts.panel.configure(PANEL.current(stored), FLIP.current(stored) == "on")
        self.parts.piezo.duty = _DUTY[SOUND.current(stored)]
        self.parts.battery.trusted = GAUGE.current(stored) == "on"
        self.parts.reader.set_gain(GAIN.current(stored))
        self.brightness = _CONTRAST[BRIGHTNESS.current(stored)]
        self.panel_changed = True
        self.ui.large = _LARGE_TEXT.keep()(self._canvas) if TEXT.current(stored) == "large" else None
        text.use_names(family.names(stored))
        self.use_texts(self._sections)

    def change_settings(self, changes: "dict[str, str]") -> "Dialogue[None]":
        if changes.get(GAUGE.name) == "off":  # A gauge that is wrong would otherwise forbid saving this.
            self.parts.battery.trusted = False
        try:
            yield from self.storage.save(self.storage.settings, self.storage.settings.changed(changes))
        finally:
            self.apply_settings()

    def ok_is_held(self, screen: "Screen") -> "Dialogue[bool]":
        """Tells a hold from a press, straight after an `ok`. Any other input goes on to the next screen."""
        ui, start = self.ui, self.ui.now()
        while self.parts.buttons.is_down(OK):
            if ui.since(start) >= LONG_PRESS_MS:
                return True
            given = yield from ui.wait(screen, 20)
            if given != TIMEOUT:
                ui.pass_on(given)
                break
        return False

    def wake(self) -> None:
        self.input_at = self.seconds
        self.parts.panel.set_contrast(self.brightness)

    def run(self, play: "Play") -> "Dialogue[None]":
        self.play, self.ui.play = play, play
        try:
            yield from apart(play.run())
        finally:
            self.play = self.ui.play = None

    def count_wins(self) -> None:
        """Brings the wins up to date. Doing so at the start too makes up for a power cut at a game's end."""
        play, settings = self.play, self.storage.settings
        if play:
            played, won = play.result()
            now = family.uncounted(settings.value, play.journal.game, play.journal.head.generation, played, won)
            if now:
                with _RECOUNT as recount:
                    changes = recount(settings.value, play.journal.game, now)
                self.storage.save_if_possible(settings, settings.changed(changes))
