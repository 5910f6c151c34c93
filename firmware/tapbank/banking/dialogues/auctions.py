"""The auction of a deed."""

from tapbank.banking.rules import actions
from tapbank.banking.rules.bidders import Bidders
from tapbank.banking.rules.state import TAP_BIDS
from tapbank.money.dialogues.auction import Auction
from tapbank.money.rules import common
from tapbank.money.views import titles
from tapbank.ui.dialogues import apart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import G, UltimateBanker
    from tapbank.inputs import Dialogue


def run(banker: "UltimateBanker[G]", deed: int, highest: "list[tuple[int, int]] | None") -> "Dialogue[None]":
    game, mover = banker.game, banker.game.whose_turn()
    auction = Auction(
        banker,
        titles.deed_title(banker.names, deed),
        actions.BID_STEP,
        game.auction_seconds,
        lambda game, bid, winner: actions.win_auction(game, deed, bid, winner),
    )
    auction.rivals = None if highest is None else Bidders(game, highest)
    if game.options & TAP_BIDS:
        auction.check_bid = actions.check_bid
    elif mover is not None and mover in auction.bidders:
        auction.buy = banker.landing(deed).option_for(mover)  # in case `ok` was pressed twice
    if not (yield from apart(auction.run())):
        yield from banker.transact(common.no_bids, deed)
