"""The auction of a deed."""

from tapbank.classic.rules import actions
from tapbank.money.dialogues.auction import Auction
from tapbank.money.rules import common
from tapbank.money.views import titles
from tapbank.ui.dialogues import apart

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.classic.dialogues.banker import ClassicBanker
    from tapbank.inputs import Dialogue


def run(banker: "ClassicBanker", deed: int) -> "Dialogue[None]":
    auction = Auction(
        banker,
        titles.deed_title(banker.names, deed),
        actions.BID_STEP * banker.game.scale,
        banker.game.auction_seconds,
        lambda game, bid, winner: actions.win_auction(game, deed, bid, winner),
    )
    if not (yield from apart(auction.run())):
        yield from banker.transact(common.no_bids, deed)
