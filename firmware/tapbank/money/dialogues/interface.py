"""What a mode of play gives a money game. Only the type checker reads this."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.rules.decisions import Decision
    from tapbank.typed import Any, Dialogue, Protocol
    from tapbank.ui.screen import Screen

    class Turns(Protocol):
        """Whoever keeps the turn: the players (`FreeTurns`), or the unit (`GuidedTurns`)."""

        ok_turns_pages: bool  # At home `ok` does nothing to the game, so it can turn a page.

        def next_step(self) -> Dialogue[None]:
            """Shows home, or whatever must be settled first. It is called again when it returns or cancels."""

        def open_menu(self, button: int) -> Dialogue[int | None]:
            """Answers `up` or `down`. Returns a card that is left to act as on home."""

        def act(self, given: int, player: int | None) -> Dialogue[int | None]:
            """Answers `ok`, a deed or an Event, at home or on a player's page. Returns a card as `open_menu` does."""

        def with_next_step(self, screen: Screen, is_receipt: bool, player: int | None = None) -> Screen:
            """Gives a hint to home, a receipt or a player's page, unless the screen has one."""

        def pause_ms(self) -> int:
            """Returns how long it is until a computer goes on by itself, or 0 if a person is next."""

        def ask(self, screen: Screen, decision: Decision[Any], ms: int = 0) -> Dialogue[int]:
            """Returns a card or `ok` from whoever decides, whether or not it is one of the options."""

        def options(self) -> list[tuple[str, int]]:
            """Returns what the open decision allows: each action, with the input that takes it."""
