"""The auction of a deed."""

from tapbank.banking.rules import actions
from tapbank.banking.rules.bidders import Bidders
from tapbank.banking.rules.house_rules import TAP_BIDS
from tapbank.money.dialogues.auction import Auction
from tapbank.ui.dialogues import apart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.money.rules.decisions import Decision
    from tapbank.typed import Dialogue


def run(
    banker: "UltimateBanker[G]", landing: "Decision[G]", highest: "list[tuple[int, int]] | None"
) -> "Dialogue[None]":
    auction = Auction(banker, landing, actions.BID_STEP, actions.win_auction)
    auction.rivals = None if highest is None else Bidders(banker.game, highest)
    if TAP_BIDS.of(banker.game):
        auction.check_bid = actions.check_bid
    elif landing.player is not None and landing.player in auction.bidders:
        auction.buy = landing.option_for(landing.player)  # The mover may have pressed `ok` twice by mistake.
    return apart(auction.run())
