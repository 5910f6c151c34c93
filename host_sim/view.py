"""What the probe saw in the unit, at one moment."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tapbank.banking.state import Game, unpack, unpack_prices


class Text(NamedTuple):
    text: str
    left: int
    right: int
    baseline: int
    ascent: int


@dataclass(frozen=True)
class GameView:
    id: str
    generation: int
    entries: int
    state: bytes
    setup: bytes
    names: list[str]
    debt: tuple[int, int] | None  # who, and how much

    def banking(self, data: bytes | None = None) -> Game:
        return unpack(self.state if data is None else data, unpack_prices(self.setup))


@dataclass(frozen=True)
class View:
    texts: list[Text]  # in reading order; none if the panel does not show them
    menu: list[str]  # the open menu's ids
    highlighted: str
    refused: bool | None
    refusing: bool  # a refusal covers the screen
    resting: bool
    moving: bool
    notice: bool
    unsaved: bool
    language: str
    game: GameView | None

    @classmethod
    def from_probe(cls, seen: dict[str, Any], visible: bool) -> "View":
        texts = sorted((Text(*text) for text in seen["texts"]), key=lambda text: (text.baseline, text.left))
        menu, game = seen["menu"], seen["game"]
        if game:
            decoded = {key: bytes.fromhex(game[key]) for key in ("state", "setup")}
            game = GameView(**game | decoded | {"debt": game["debt"] and tuple(game["debt"])})
        flags = {
            key: seen[key] for key in ("refused", "refusing", "resting", "moving", "notice", "unsaved", "language")
        }
        ids = list(menu["ids"]) if menu else []
        return cls(texts if visible else [], ids, ids[menu["at"]] if menu else "", game=game, **flags)

    def lines(self) -> list[str]:
        rows: dict[int, list[str]] = {}
        for text in self.texts:
            rows.setdefault(text.baseline, []).append(text.text)
        return [" ".join(row) for row in rows.values()]
