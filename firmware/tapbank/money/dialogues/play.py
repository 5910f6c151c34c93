"""A game between transactions: home, the last receipt, and where each input leads."""

from tapbank import cards
from tapbank.inputs import BACK, DOWN, HOLD, OK, SHORT_HOLD, TIMEOUT, UP, Cancel
from tapbank.loader import Feature
from tapbank.money.dialogues import history
from tapbank.money.dialogues.banker import HOME
from tapbank.money.dialogues.landlord import Landlord
from tapbank.money.rules import common
from tapbank.money.rules.state import POT, S
from tapbank.money.views import screens
from tapbank.typed import generic_base
from tapbank.ui.dialogues import apart
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from tapbank.inputs import Dialogue
    from tapbank.money.dialogues.menu import GameMenu
    from tapbank.ui.screen import Screen

_RESULTS: "Feature[Callable[[Landlord[Any]], Dialogue[int]]]" = Feature("tapbank.money.dialogues.results", "show")
_FRESH_S = 30  # a receipt as new as this may not have been read


@generic_base
class Play(Landlord[S]):
    looked_at: "int | None"  # the player whose page is up in place of home

    def menu(self) -> "GameMenu[Any]":
        raise NotImplementedError

    def act(self, given: int) -> "Dialogue[int | None]":
        """`ok`, or a card other than a bank card, at home. Returns an input that is left to act as on home."""
        raise NotImplementedError

    def open_menu(self, button: int) -> "Dialogue[int | None]":
        return self.menu().run()

    def run(self) -> "Dialogue[None]":
        self.refresh()
        if self.receipt is None or (self.receipt.note.kind is common.START and not self.receipt.rows):
            self.page = HOME
        while not self.journal.head.shelved:
            try:
                yield from self._results() if self.game.ended else self.next_step()
            except Cancel:
                self.page = HOME

    def _results(self) -> "Dialogue[None]":
        with _RESULTS as show:
            given = yield from show(self)
        del show  # so that its code is freed
        if given in (UP, DOWN):
            yield from self.menu().run()
        else:
            yield from self._answer(given, False)

    def next_step(self) -> "Dialogue[None]":
        """Shows home, a receipt or a player, until something else has been done."""
        self.looked_at = None
        while True:
            ms = 0
            if self.game.minutes:
                played = self.seconds_played()
                if played >= self.game.minutes * 60:
                    yield from self._end_on_time()
                    return
                ms = (60 - played % 60) * 1000
            given: "int | None" = yield from self.rest(self._screen(self.looked_at), ms)
            self.news = ""
            if given in (UP, DOWN):
                given = yield from self.open_menu(given)
            elif given == OK and self.looked_at is not None:
                given = yield from apart(self._short_way(self.looked_at))
            while given is not None and not cards.is_bank(given) and given != TIMEOUT:
                given = yield from self._answer(given, self.looked_at is None and self._has_more_pages())
            if given is None:
                return
            if given != TIMEOUT:
                self.looked_at = given

    def _short_way(self, player: int) -> "Dialogue[int | None]":
        """After `ok` on their page. Returns an input that is left to act as on home."""
        menu = self.menu()
        held = bool(menu.short_way(player, True)) and (yield from self.unit.ok_is_held(self.ui.screen))
        ids = menu.short_way(player, held)
        if not ids:
            return OK
        self.looked_at = None
        return (yield from menu.run_for(player, ids))

    def rest(self, screen: "Screen", ms: int) -> "Dialogue[int]":
        return self.ui.rest(screen, ms, offers_undo=True)

    def _end_on_time(self) -> "Dialogue[None]":
        last = self.receipt if 0 <= self.recorded_at >= self.unit.seconds - _FRESH_S else None
        self.unit.wake()
        self.extend_time()  # for a table that undoes the end, or cannot save it
        yield from self.transact(common.end, common.TIME_UP)
        if last:
            yield from self.show(last.pages(), tr("Time is up · OK: the results"))

    def _has_more_pages(self) -> bool:
        return self.page != HOME and self.receipt is not None and self.page + 1 < self.receipt.page_count()

    def _status(self) -> str:
        game = self.game
        parts = [tr("Pot {0}", money(game.pot))] if game.options & POT else []
        if game.minutes:
            parts.append(tr("{0} min left", max(0, game.minutes - self.seconds_played() // 60)))
        return " · ".join(parts)

    def _screen(self, player: "int | None") -> "Screen":
        if player is not None:
            screen = screens.player_page(self.game, self.names, player)
            screen.hint = self.menu().short_hint(player)
            return self.with_next_step(screen, False)
        if self.page == HOME or self.receipt is None:
            return self.with_next_step(screens.home(self.game, self.news or self._status(), ""), False)
        screen = self.receipt.page(self.page)
        return screen if self._has_more_pages() else self.with_next_step(screen, True)

    def with_next_step(self, screen: "Screen", is_receipt: bool) -> "Screen":
        screen.hint = screen.hint or (
            tr("Tap a card · Back: all cash") if is_receipt else tr("Tap a card · Down: menu")
        )
        return screen

    def _answer(self, given: int, more_pages: bool) -> "Dialogue[int | None]":
        """Returns an input that is left to act as on home."""
        if given == BACK:
            raise Cancel
        if given == HOLD:
            yield from self.leave()
        elif given == SHORT_HOLD:
            yield from history.undo(self, quick=True)
        elif given == OK and more_pages:
            self.page += 1
        else:
            return (yield from self.act(given))
        return None
