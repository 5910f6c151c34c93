"""The firmware's snapshot, as the host uses it."""

import functools
import importlib
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from tapbank.inputs import BUTTONS, UP


class Text(NamedTuple):
    text: str
    left: int
    right: int
    baseline: int
    ascent: int


class SetUp(NamedTuple):
    """What a lobby has chosen so far."""

    players: tuple[int, ...] = ()
    computers: int = 0
    chosen: bytes = b""  # Only the game knows how to read this.


@dataclass(frozen=True)
class GameView:
    id: str
    generation: int
    entries: int
    state: bytes
    setup: bytes
    details: dict[str, Any]  # The details are what the saved state does not tell.

    @property
    def names(self) -> list[str]:
        """Returns the names of a money game's deeds."""
        return list(self.details.get("names", ()))

    @property
    def debt(self) -> tuple[int, int] | None:
        """Returns who still owes, and how much."""
        debt = self.details.get("debt")
        return (debt[0], debt[1]) if debt else None

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            """A method that is named after the game unpacks its state, for programs that use the Simulator."""
            if name != vars(self).get("id"):
                raise AttributeError(name)
            return functools.partial(importlib.import_module(f"{__package__}.games.{name}.saved").unpack_view, self)


@dataclass(frozen=True)
class View:
    texts: list[Text]  # The texts are in reading order. There are none if the panel does not show them.
    menu: list[str]  # These are the open menu's ids.
    highlighted: str
    wants_card: bool  # the highlighted entry takes a bank card
    refused: bool | None
    refusing: bool  # a refusal covers the screen
    resting: bool
    moving: bool
    notice: bool
    unsaved: bool
    language: str
    game: GameView | None
    covered: bool = False  # The notice covers the screen.
    # This is an amount that is being entered, and the place that the buttons change.
    amount: tuple[int, int] | None = None
    token_names: tuple[str, ...] = ()  # These are the family's names by token, with "" where a card keeps its own.
    rungs: tuple[int, ...] = ()  # The buttons step between these amounts, if there are any.
    groups: dict[str, list[str]] = field(default_factory=dict)  # Each group in the open menu has these ids.
    nested: bool = False  # the open menu is only a part, and `back` leads towards the whole
    way_to_amount: str = ""  # This button leads from the screen towards an entry of an amount.
    game_id: str = ""  # This is the game whose lobby or play is open.
    set_up: SetUp = SetUp()
    label: str = ""  # This is what the highlighted entry is called.
    ticked: bool = False  # The highlighted entry has a tick.
    announcement: tuple[str, ...] = ()  # These lines of the screen are for the whole table.
    traits: int = 0  # These say how the screen waits, as `tapbank.ui.screen` lists them.
    large: bool = False  # The text is large.

    @classmethod
    def from_snapshot(cls, seen: dict[str, Any], visible: bool) -> "View":
        texts = sorted((Text(*text) for text in seen["texts"]), key=lambda text: (text.baseline, text.left))
        (ids, at, wants_card, label, ticked), game = seen["menu"] or ((), 0, False, "", False), seen["game"]
        if game:
            decoded = {key: bytes.fromhex(game[key]) for key in ("state", "setup")}
            game = GameView(**game | decoded)
        amount = (seen["amount"][0], seen["amount"][1]) if seen["amount"] else None
        flags = {
            key: seen[key]
            for key in ("refused", "refusing", "resting", "moving", "notice", "covered", "unsaved", "language")
        }
        flags |= {key: seen[key] for key in ("groups", "nested", "game_id", "traits", "large")}
        flags |= {"label": label, "ticked": ticked}
        flags["announcement"] = tuple(seen["announcement"])
        if set_up := seen["set_up"]:
            flags["set_up"] = SetUp(tuple(set_up[0]), set_up[1], bytes.fromhex(set_up[2]))
        flags["way_to_amount"] = BUTTONS[seen["way_to_amount"] - UP] if seen["way_to_amount"] else ""
        flags["token_names"] = tuple(seen["token_names"])
        flags["rungs"] = tuple(seen["amount"][2]) if amount else ()
        return cls(
            texts if visible else [], list(ids), ids[at] if ids else "", wants_card, game=game, amount=amount, **flags
        )

    def choices(self) -> list[str]:
        """Returns the open menu's ids, with those in its groups."""
        return [entry for own in self.menu for entry in self.groups.get(own, [own])]

    def lines(self) -> list[str]:
        rows: dict[int, list[str]] = {}
        for text in self.texts:
            rows.setdefault(text.baseline, []).append(text.text)
        return [" ".join(row) for row in rows.values()]
