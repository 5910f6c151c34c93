"""What a hard computer would do in the mover's place, and why."""

from tapbank import cards
from tapbank.banking.computers import moves
from tapbank.banking.computers.hard import Hard
from tapbank.banking.guided import questions
from tapbank.banking.rules import actions
from tapbank.inputs import OK
from tapbank.money.rules.streets import DEED_CARDS, deed_number
from tapbank.money.rules.transactions import BANK
from tapbank.ui.screen import message
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.dialogues.banker import UltimateBanker
    from tapbank.banking.guided.questions import Question
    from tapbank.banking.guided.rules import GuidedGame
    from tapbank.typed import Dialogue, Sequence, Text

# These kinds of decision have nothing to weigh, or choose a player.
_PLAIN_TEXT: "dict[str, Text]" = {
    "turn": "The dice come first: there is nothing to choose yet.",
    "event-space": "Draw an Event: there is no choice.",
    "go-on": "Go on: there is no choice.",
    "win": "Whoever bid last must buy it.",
    "tax": "Pay the tax: there is no choice.",
    "pair": "Tap your own card first: you must be one of the two.",
    "pair-with": "Choose {0}, who is furthest from winning.",
    "jail": "Jail {0}, whose rents hurt you most.",
}


def _about(amount: int) -> str:
    return money((abs(amount) + 5) // 10 * 10)


def _on_a_deed(player: Hard, deed: int, chosen: int) -> str:
    game = player.game
    if game.owner(deed) != BANK:
        own = game.owner(deed) == player.me
        return tr("Tap your card: a higher rent costs nothing." if own else "Tap your card: there is no choice.")
    if chosen != OK:
        return tr("Buy it: about {0} in rents is still to come.", _about(player.gain))
    if game.cash[player.me] < game.price(deed):
        return tr("Auction it: you would have to pay with deeds.")
    return tr("Auction it: no rival is likely to bid the price.")


def advice(player: Hard, decision: "Question", names: "Sequence[str]") -> str:
    kind = decision.kind
    chosen = OK if kind == "win" else moves.answer(player, decision)
    if kind == "turn" and player.game.jail[player.me]:
        if chosen != OK:
            return tr("Pay to leave: jail costs you about {0} a turn.", _about(player.gain))
        return tr("Try for doubles: leaving is not worth {0}.", money(actions.JAIL_FINE))
    if kind in _PLAIN_TEXT:
        return tr(_PLAIN_TEXT[kind], "" if chosen == OK else token_name(chosen))
    if kind == "landing":
        return _on_a_deed(player, decision.about, chosen)
    if kind == "location" and chosen == OK:
        return tr("Stay: no move is worth {0} now.", money(actions.LOCATION_FEE))
    street = names[(deed_number(chosen) if chosen in DEED_CARDS else player.destination(actions.LOCATION_FEE)) - 1]
    if kind == "give":
        return tr("Give {0}: it costs you the least rent.", street)
    if player.gain <= 0:
        return tr("Choose {0}: it does you the least harm.", street)
    moving = kind in ("location", "travel-to", "move")
    return tr(
        "Move to {0}: that gains about {1}." if moving else "Choose {0}: that gains about {1}.",
        street,
        _about(player.gain),
    )


def run(banker: "UltimateBanker[GuidedGame]") -> "Dialogue[None]":
    decision = banker.decision or questions.turn(banker.game)
    token = banker.game.mover if decision.player is None else decision.player
    line = advice(Hard(banker.game, token, banker.chance.below), decision, banker.names)
    given = yield from banker.ui.ask(message(tr("A hint for {0}", token_name(token)), line, tr("OK: go on")))
    if cards.is_card(given):
        banker.ui.pass_on(given)
