"""All that the simulator may know of a running unit, as plain data. The firmware itself never imports this."""

from tapbank.app import games
from tapbank.ui import text
from tapbank.ui.screen import MOVING, RESTING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.app.main_loop import MainLoop
    from tapbank.typed import Sequence, TypedDict

    class GameSnapshot(TypedDict):
        id: str
        generation: int
        entries: int
        state: str  # All bytes are given in hex.
        setup: str
        details: dict[str, object]

    class Snapshot(TypedDict):
        frame: str
        texts: list[tuple[str, int, int, int, int]]  # text, left, right, baseline, ascent
        # The menu has its ids, the place in it, `wants_card()`, and that entry's label and whether it has a tick.
        menu: tuple[Sequence[str], int, bool, str, bool] | None
        groups: dict[str, list[str]]  # These are the ids in each of the menu's groups.
        nested: bool  # The open menu is only a part of the whole.
        amount: tuple[int, int, Sequence[int]] | None  # This is `Screen.amount`.
        way_to_amount: int
        refused: bool | None  # This tells whether the last card was refused.
        refusing: bool  # A refusal covers the screen.
        announcement: Sequence[str]  # This is `Screen.announcement`.
        traits: int  # These say how the screen waits, as `ui/screen.py` lists them.
        large: bool
        resting: bool
        moving: bool
        notice: bool  # A notice is waiting.
        covered: bool  # That notice is on the screen.
        unsaved: bool
        game_id: str  # This is the game whose lobby or play is open.
        language: str
        token_names: Sequence[str]
        game: GameSnapshot | None
        set_up: tuple[list[int], int, str] | None  # This is what the open lobby has chosen.


def take(loop: "MainLoop") -> "Snapshot":
    ui, play, menu = loop.ui, loop.unit.play, loop.ui.screen.menu
    game: "GameSnapshot | None" = None
    if play is not None:
        head = play.journal.head
        game = {
            "id": play.journal.game,
            "generation": head.generation,
            "entries": head.count(),
            "state": head.state.hex(),
            "setup": head.setup.hex(),
            "details": play.details(),
        }
    set_up = None if play else loop.unit.set_ups.get(loop.unit.game)
    return {
        "frame": loop.canvas.frame.hex(),
        "texts": loop.canvas.texts,
        "menu": menu
        and (menu.ids, menu.at, menu.wants_card(), menu.entries[menu.at][1], menu.ids[menu.at] in menu.ticked),
        "groups": {group: [entry[0] for entry in menu.groups[group]] for group in menu.groups if group} if menu else {},
        "nested": bool(menu and menu.nested),
        "amount": ui.screen.amount,
        "way_to_amount": ui.screen.way_to_amount,
        "refused": ui.refused,
        "refusing": bool(ui.refusal),
        "announcement": ui.screen.announcement,
        "traits": ui.traits,
        "large": bool(ui.large),
        "resting": bool(ui.traits & RESTING),
        "moving": bool(ui.traits & MOVING),
        "notice": bool(ui.notices),
        "covered": bool(ui.shown_notice()),
        "unsaved": bool(loop.storage.unsaved),
        "game_id": loop.unit.game,
        "language": text.language,
        "token_names": text.token_names,
        "game": game,
        "set_up": set_up and (list(set_up[0]), set_up[1], set_up[2].hex()),
    }


# The rest takes longer to work out, so it is asked for by itself.


def entry(loop: "MainLoop", index: int) -> "list[str] | None":
    """Returns an entry of the game that is on: its note, and the states before and after."""
    found = loop.unit.play.journal.entry(index) if loop.unit.play else None
    return [part.hex() for part in found] if found else None


def options(loop: "MainLoop") -> "list[tuple[str, int]]":
    """Returns what the open decision allows: each action, with the input that takes it."""
    return loop.unit.play.options() if loop.unit.play else []


def players(loop: "MainLoop") -> "list[int]":
    return list(loop.unit.play.players()) if loop.unit.play else []


def previews(loop: "MainLoop") -> "dict[str, dict[str, object]]":
    """Returns, for each game, the names and prices that it would start with."""
    return {game.id: game.preview(loop.storage.settings.value) for game in games.GAMES if game.preview}
