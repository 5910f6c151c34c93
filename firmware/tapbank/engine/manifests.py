"""What a game declares to the platform."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.interface import Program
    from tapbank.engine.settings import Setting
    from tapbank.engine.unit import Unit
    from tapbank.loader import Feature
    from tapbank.store.journal import Journal
    from tapbank.typed import Callable, Dialogue, Mapping, Sequence, Text
    from tapbank.ui.box import CardSet


class Manifest:
    """A manifest is always in memory, with all that it imports.

    `play` plays the saved game, by handing a `Play` to `Unit.run`. `program` is the game's part of the lobby. Each is
    loaded only when it is needed, so a large game gives each a module of its own.
    """

    def __init__(
        self,
        *,
        id: str,
        label: "Text",
        most_players: int,
        program: "Feature[Callable[[Unit, bytes], Program]]",
        play: "Feature[Callable[[Unit, Journal], Dialogue[None]]]",
        menu: "dict[str, Text]",
        texts: "tuple[str, ...]",
        has_computers: bool = False,
        box_texts: "tuple[str, ...]" = (),
        cards: "Sequence[CardSet]" = (),
        settings: "Sequence[Setting]" = (),
        preview: "Callable[[Mapping[str, str]], dict[str, object]] | None" = None,
    ) -> None:
        self.id = id  # This is also the game's folder, its id in the lobby's menu, and its name in the flash.
        self.label, self.most_players, self.has_computers = label, most_players, has_computers
        self.program, self.play = program, play
        self.menu = menu  # These are the labels of the game's menu entries, by id.
        self.texts = texts  # The program needs these sections of a language.
        self.box_texts = box_texts  # The game's cards and settings need these sections, whichever game is on.
        self.cards, self.settings = cards, settings
        self.preview = preview  # Given the settings, this tells the snapshot what a new game would start with.
