"""What a roll leaves to settle: a deed, an Event space, a Location or a fine."""

from tapbank.banking.box import event_title
from tapbank.banking.dialogues import event_cards
from tapbank.banking.guided import questions, rules, views
from tapbank.banking.rules import actions, effects, kinds
from tapbank.banking.rules.board import EVENT, LOCATION, SPACES
from tapbank.banking.rules.cards import EVENTS, event_number
from tapbank.banking.rules.questions import landing
from tapbank.inputs import OK
from tapbank.money.rules.streets import deed_card
from tapbank.money.rules.transactions import NO_EVENT
from tapbank.ui import icons
from tapbank.ui.screen import message
from tapbank.ui.text import money, token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.banking.guided.dice import GuidedBanker
    from tapbank.typed import Dialogue


def settle(banker: "GuidedBanker") -> "Dialogue[None]":
    """Asks what the mover's landing needs. If that is refused or cancelled, the play loop calls this again."""
    game = banker.game
    space = SPACES[game.at[game.mover]]
    if game.pending == rules.FINE:
        return _fine(banker)
    if game.drawn != NO_EVENT:
        return _follow(banker, game.drawn)
    return _event_space(banker) if space == EVENT else _location(banker) if space == LOCATION else _deed(banker, space)


def latest_news(banker: "GuidedBanker") -> str:
    """Returns a line about what was just undone, or about what happened on the way to the landing."""
    receipt = banker.receipt
    if banker.news or receipt is None:
        return banker.news
    if receipt.note.kind is kinds.LOCATION:
        return tr("Paid {0} to move", money(receipt.note.amount))
    return receipt.detail if receipt.note.kind in (rules.ROLL, kinds.FINE) else ""


def _wait_after_rewind(banker: "GuidedBanker", title: str) -> "Dialogue[None]":
    """A step that needs no input would come again at once after a rewind, and bar the way further back."""
    if banker.taken_back:
        screen = message(title, tr("This comes next."), tr("OK: go on · Down: menu"), icons.TOKENS[banker.game.mover])
        yield from banker.decide(screen, questions.going_on(banker.game))


def _fine(banker: "GuidedBanker") -> "Dialogue[None]":
    game = banker.game
    if not game.cash[game.mover] < actions.JAIL_FINE <= game.wealth(game.mover):
        yield from _wait_after_rewind(banker, tr(kinds.FINE.headline, token_name(game.mover)))
    yield from banker.transact(rules.pay_fine_and_move)


def _deed(banker: "GuidedBanker", deed: int) -> "Dialogue[None]":
    decision = landing(banker.game, deed)
    given = yield from banker.turns.ask(banker.turns.landing_page(decision), decision)
    if given == deed_card(deed):
        banker.ui.refuse(tr("Now your bank card"))
    elif (yield from banker.take(decision, given)) and given == OK:
        yield from banker.turns.auction(decision)


def _event_space(banker: "GuidedBanker") -> "Dialogue[None]":
    screen = views.space_page(banker.game, tr("Event space"), latest_news(banker), tr("Tap an Event · OK: draw"))
    screen.brief, decision = tr("OK: draw"), questions.event_space(banker.game)
    given = yield from banker.turns.ask(screen, decision)
    if not (yield from banker.take(decision, given)):
        return
    if given == OK:
        yield from banker.transact(rules.draw, banker.chance.below)
    else:
        yield from _follow(banker, event_number(given))


def _follow(banker: "GuidedBanker", event: int) -> "Dialogue[None]":
    can_follow = effects.can_follow(banker.game, EVENTS[event][2])
    if banker.game.drawn != NO_EVENT and (EVENTS[event][2] in event_cards.AT_ONCE or not can_follow):
        yield from _wait_after_rewind(banker, event_title(banker.names, event))
    if can_follow:
        yield from event_cards.follow(banker, event, tr("Back: start again"))
    else:
        yield from banker.transact(rules.no_effect, event=event)


def _location(banker: "GuidedBanker") -> "Dialogue[None]":
    screen = views.space_page(banker.game, tr("Location space"), latest_news(banker), tr("Tap: pay M100 · OK: stay"))
    screen.brief, decision = tr("OK: stay"), questions.location(banker.game)
    given = yield from banker.turns.ask(screen, decision)
    if (yield from banker.take(decision, given)) and given != OK:
        request = tr("{0}: tap the deed that you move to.", token_name(given))
        screen = message(tr("Location"), request, tr("Back: cancel"), icons.TOKENS[given])
        yield from banker.decide(screen, questions.destination(banker.game), offered=banker.offered)
