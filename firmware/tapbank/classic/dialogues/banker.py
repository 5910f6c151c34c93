"""The bank of classic Monopoly, with its title deeds and debts. The dialogues beside it are handed one."""

from tapbank.classic.box import TITLE_CARDS, TitleDeeds, title_card, title_number
from tapbank.classic.editions import names_of
from tapbank.classic.rules import debts, estate
from tapbank.classic.rules.board import DEEDS, HOTEL
from tapbank.classic.rules.state import MORTGAGED, Game
from tapbank.classic.views import screens
from tapbank.classic.views.receipts import ClassicReceipt
from tapbank.inputs import OK, Cancel
from tapbank.money.dialogues.banker import Banker
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import Refusal
from tapbank.money.views import titles
from tapbank.ui import picker
from tapbank.ui.fonts import SMALL
from tapbank.ui.screen import message
from tapbank.ui.text import money, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.bank_sale import BankSale
    from tapbank.money.rules.transactions import Note, Shortfall
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.canvas import Canvas

LEVELS = (0, 1, 2, 3, 4, HOTEL, MORTGAGED)


def level_id(level: int) -> str:
    return "mortgaged" if level == MORTGAGED else "level-%d" % level


class ClassicBanker(Banker[Game]):
    sale: "BankSale"

    def deed_names(self) -> "Sequence[str]":
        TitleDeeds.in_play = names_of(self.game, self.journal.head.setup, self.unit.storage.settings.value)
        return TitleDeeds.in_play if self.game.deeds else ()

    def record(self, note: "Note", draft: Game) -> "Dialogue[None]":
        yield from super().record(note, draft)
        if isinstance(self.receipt, ClassicReceipt):
            self.sale.follow(self.receipt)

    def refresh(self) -> None:
        learned = self.unit.storage.tags.known()
        tagged = [self.deed_of(card) for card in learned]
        self.untagged = [title_card(deed) for deed in DEEDS if self.game.deeds and deed not in tagged]
        super().refresh()

    def deed_of(self, card: int) -> int:
        return title_number(card) if card in TITLE_CARDS else super().deed_of(card)

    def likely_deeds(self) -> "Sequence[int]":
        return self.untagged or TITLE_CARDS

    def cards_of(self, deeds: "Sequence[int]") -> "list[int]":
        """Returns these deeds' cards for the picker, with those that have no tag first."""
        return sorted([title_card(deed) for deed in deeds], key=lambda card: (card not in self.untagged, card))

    def any_untagged(self, deeds: "Sequence[int]") -> bool:
        return any(title_card(deed) in self.untagged for deed in deeds)

    def ownership(self, deed: int) -> str:
        return screens.ownership(self.game, deed)

    def draw_level(self, canvas: "Canvas", deed: int, baseline: int) -> None:
        level = self.game.level(deed)
        if level == MORTGAGED:
            canvas.place(tr("mortg."), 101, 128, baseline, SMALL, 2)
        elif level == HOTEL:
            screens.draw_building(canvas, 103, baseline, 17, 3)
        else:
            for house in range(level):
                screens.draw_building(canvas, 103 + 6 * house, baseline, 5, 3)

    def levels(self, deed: int) -> "list[tuple[int, str, str]]":
        """A correction cannot give more buildings than the bank has."""
        game = self.game
        (houses, hotels), (own_houses, own_hotels) = game.stock(), game.buildings((deed,))
        return [
            (level, level_id(level), screens.level_text(level))
            for level in LEVELS
            if level in (0, MORTGAGED)
            or (deed in STREETS and (hotels + own_hotels > 0 if level == HOTEL else level <= houses + own_houses))
        ]

    def agrees_to_sell(self, game: Game, deed: int) -> "Dialogue[bool]":
        """Asks only if a whole group's buildings would go."""
        if estate.sells_together(game, deed):
            question = tr(
                "The bank lacks 4 houses. Sell all this colour's buildings for {0}?", money(estate.refund(game, deed))
            )
            try:
                yield from self.ui.confirm(
                    message(titles.deed_title(self.names, deed), question, tr("OK: yes · Back: no"))
                )
            except Cancel:
                return False
        return True

    def ask_towards(self, debt: "Shortfall", draft: Game) -> "Dialogue[int]":
        payer = debt.payer
        hopeless = debts.can_raise(draft, payer) < debt.owed
        screen, deeds = screens.debt(draft, self.names, payer, debt.owed, hopeless), debts.unmortgaged(draft, payer)
        if not hopeless and self.any_untagged(deeds):
            screen.hint = tr("Tap a deed · Up: pick one")
        while True:
            given = yield from picker.ask_card(self.ui, screen, self.cards_of(deeds))
            deed = self.deed_of(given) if draft.deeds else 0
            if given == OK and hopeless:
                return debts.GIVE_IN
            if not deed:
                self.ui.refuse(tr("Press OK for yes, or Back for no.") if hopeless else tr("Tap a deed now."))
            elif draft.owner(deed) != payer or (yield from self.agrees_to_sell(draft, deed)):
                try:
                    debts.raise_money(draft, payer, deed)  # This is only a check, since the rule runs again.
                    return deed
                except Refusal as refusal:
                    self.refuse(refusal)
