"""Ordinary play, in which the players keep the turn: where a card at home leads."""

from tapbank.banking.dialogues import event_cards, landing
from tapbank.banking.dialogues.menu import WAYS_OUT_IDS, UltimateMenu
from tapbank.banking.rules.cards import event_number
from tapbank.banking.views import screens
from tapbank.inputs import OK
from tapbank.money.dialogues.free_turns import FreeTurns, ask_at_deed
from tapbank.money.rules.streets import DEED_CARDS, deed_card
from tapbank.money.rules.transactions import BANK, NO_EVENT
from tapbank.money.views.screens import with_landing_hint
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import UltimateBanker
    from tapbank.banking.rules.state import Game
    from tapbank.money.rules.decisions import Decision
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.screen import Screen


class OrdinaryTurns(FreeTurns["UltimateBanker[Game]"]):
    def act_at_home(self, given: int) -> "Dialogue[int | None]":
        if given == OK:
            self.banker.page = 0
        elif given in DEED_CARDS:
            return (yield from landing.on_any_deed(self.banker, given, NO_EVENT, self._ask_at_deed))
        else:
            yield from event_cards.follow(self.banker, event_number(given), tr("Back: cancel the Event"))
        return None

    def _ask_at_deed(self, screen: "Screen", decision: "Decision[Game]") -> "Dialogue[int]":
        return ask_at_deed(self.banker, deed_card(decision.about), screen, decision)

    def landing_page(self, decision: "Decision[Game]") -> "Screen":
        banker, deed = self.banker, decision.about
        screen = screens.deed_page(banker.game, banker.names, deed, "", banker.news)
        return with_landing_hint(screen, banker.game.owner(deed) == BANK)

    def auction(self, decision: "Decision[Game]") -> "Dialogue[None]":
        return landing.auction(self.banker, decision)

    def player_entries(self, player: int, held: bool) -> "Sequence[str]":
        if not held:  # A press brings back the last receipt, and children tap twice.
            return ()
        if self.banker.game.jail[player]:
            return WAYS_OUT_IDS
        return [entry for entry in self.menu.everyday() if entry in ("land-on-go", "parking")]

    def hint(self, player: "int | None") -> str:
        if player is None or not self.player_entries(player, True):
            return ""
        return tr("Hold OK: try to leave jail" if self.banker.game.jail[player] else "Hold OK: collect")


def turns_of(banker: "UltimateBanker[Game]") -> OrdinaryTurns:
    return OrdinaryTurns(banker, UltimateMenu["Game"](banker))
