"""What this game adds to a receipt: buildings, mortgages, payments to everyone, and bankruptcy."""

from tapbank.classic.rules import actions, debts, estate, kinds
from tapbank.classic.rules.house_rules import HOUSE_RULES, STRICT
from tapbank.classic.rules.state import MORTGAGED
from tapbank.classic.views.screens import level_text, tax_text
from tapbank.money.rules import common
from tapbank.money.rules.streets import STREETS
from tapbank.money.rules.transactions import BANK, CORRECTS, EVERYONE_ELSE, GAP, PAYS
from tapbank.money.views.receipts import Receipt
from tapbank.money.views.rows import DeedRow, moved_cards
from tapbank.ui.measure import shortened
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.rules.state import Game
    from tapbank.money.rules.transactions import Note
    from tapbank.money.views.rows import Row
    from tapbank.typed import Sequence
    from tapbank.ui.screen import Screen


def changed_levels(before: "Game", after: "Game") -> "list[Row]":
    rows: "list[Row]" = []
    for at in range(len(after.deeds)):
        old, new = before.deeds[at] & 15, after.deeds[at] & 15
        if old != new:
            rows.append(DeedRow(at + 1, tr("not mortgaged") if old == MORTGAGED and not new else level_text(new)))
    return rows


class ClassicReceipt(Receipt["Game"]):
    kinds = kinds.KINDS
    house_rules = HOUSE_RULES

    def __init__(self, note: "Note", before: "Game", after: "Game", names: "Sequence[str]") -> None:
        super().__init__(note, before, after, names)
        self._own_row: "DeedRow | None" = None  # A lone row is kept here, and shown on the first page.
        self.fallen = [one for one in before.players if after.is_bankrupt(one) and note.kind is not GAP]
        self.rows += [tr("{0} is bankrupt", token_name(one)) for one in self.fallen[1:]]
        if before.deeds != after.deeds:
            self.rows += moved_cards(before, after, bool(note.kind.traits & CORRECTS)) + changed_levels(before, after)
        if note.kind is kinds.SUPER_TAX and tax_text(after):
            self.title = tr("{0} pays {1}", token_name(note.player), tr(tax_text(after)))
        if note.player in self.fallen:
            self._explain_bankruptcy()
        else:
            self._explain()
            self.rows += [tr("{0} paid only {1}", token_name(one), money(self._raised_by(one))) for one in self.fallen]
        if self.fallen:
            self.subject = self.subject if note.player in self.fallen else self.title + " " + money(note.amount)
            self.lead_with_bankruptcy(self.fallen[0])
            self._tell_of_tenths(note.other if note.player in self.fallen else note.player, STRICT.of(after))

    def _raised_by(self, bankrupt: int) -> int:
        before = self.before
        loans = [before.loan(one) for one in debts.unmortgaged(before, bankrupt) if self.game.is_mortgaged(one)]
        return before.cash[bankrupt] + debts.building_value(before, bankrupt) + sum(loans)

    def _explain_bankruptcy(self) -> None:
        note = self.note
        self.paid = self._raised_by(note.player)
        self.detail = tr("The debt was {0}", money(note.amount))
        if note.kind is kinds.PAY_EACH and note.other == BANK:
            self.detail = tr("The bank pays {0} each", money(note.amount))

    def _tell_of_tenths(self, player: int, are_due: int = True) -> None:
        """Adds the rows for a player who has received mortgaged deeds."""
        received = [one for one in self.game.held_by(player) if self.before.owner(one) != player]
        fee = actions.trade_fee(self.game, received) if are_due else 0
        if fee:
            self.rows.append(tr("{0}: a fee of {1}", token_name(player), money(fee)))
        if fee and self.game.tenths_paid and tr("Lifting it now is cheaper") not in self.rows:
            self.rows.append(tr("Lifting it now is cheaper"))

    def _explain(self) -> None:
        note, kind, before = self.note, self.note.kind, self.before
        if kind.traits & kinds.BY_THE_OWNER and len(self.rows) == 1 and isinstance(self.rows[0], DeedRow):
            self._own_row, self.detail, self.rows = self.rows[0], self.rows[0].news, []
        elif kind in (kinds.PAY_EACH, kinds.COLLECT_EACH):
            others = actions.others(before, note.player)
            other = others[0] if len(others) == 1 else EVERYONE_ELSE
            self.parties = (note.player, other) if kind is kinds.PAY_EACH else (other, note.player)
            self.detail = "" if self.fallen else tr("{0} in all", money(note.amount * len(others)))
        elif kind is kinds.REPAIRS:
            self.detail = tr("Houses: {0} · Hotels: {1}", *before.buildings(before.held_by(note.player)))
        elif kind in kinds.TRADES:
            self._tell_of_tenths(note.player)
            self._tell_of_tenths(note.other)
        elif kind in (common.BUY, common.AUCTION) and note.deed in STREETS and self.game.has_whole_group(note.deed):
            self.detail = tr("The colour group is complete!")

    def is_repeated_by(self, note: "Note") -> bool:
        """Building twice is no slip, and two trades with equal notes may be of different deeds."""
        return not (note.kind.traits & kinds.BY_THE_OWNER or note.kind in kinds.TRADES) and super().is_repeated_by(note)

    def rows_of_undo(self, undone: "Game", now: "Game") -> "list[Row]":
        return moved_cards(undone, now, True) + changed_levels(undone, now)

    def sequel(self) -> int:
        """Returns the deed to go on with after building, selling or lifting a mortgage, or 0."""
        kind, deed = self.note.kind, self.note.deed
        if kind is kinds.UNMORTGAGE:
            return estate.next_to_lift(self.game, self.note.player)
        if kind is kinds.BUILD:
            return estate.next_to_build(self.game, deed)
        return estate.next_to_sell(self.game, deed) if kind is kinds.SELL else 0

    def footnote(self) -> str:
        if self._own_row:
            return self._own_row.fitted(self.names)
        if self.fallen and not self.is_short():
            return shortened(self.subject, 128)
        if self._raised() and not self.again:  # The payer's cash may have risen, which the page must explain.
            return tr("Raised {0} from the bank", money(self._raised()))
        return self.detail if self.detail and not self.again else super().footnote()

    def _raised(self) -> int:
        """Returns what the payer got for buildings and mortgages, towards a debt."""
        payer = self.note.player
        if self.note.kind.flow != PAYS or self.note.kind in kinds.TRADES or payer not in self.game.players:
            return 0
        held = self.before.held_by(payer)
        return max(0, sum([debts.value_of(self.before, one) - debts.value_of(self.game, one) for one in held]))

    def page(self, number: int) -> "Screen":
        screen = super().page(number)
        if not self.sequel():
            return screen
        if self.note.kind is kinds.UNMORTGAGE:
            screen.brief = screen.hint = tr("Hold OK: lift another")
        else:
            screen.brief = tr("OK: build more" if self.note.kind is kinds.BUILD else "OK: sell more")
            screen.hint = tr("{0}, or play on", screen.brief)
        return screen
