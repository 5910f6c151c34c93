"""How to play Ultimate Banking, in the mode that is on or that the lobby has chosen."""

from tapbank.banking.manifest import MANIFEST
from tapbank.banking.rules.house_rules import TAP_BIDS
from tapbank.banking.rules.state import GUIDED, OWN_DICE, Game
from tapbank.host_sim.games.advice import Steps, in_the_lobby
from tapbank.host_sim.games.money import advice as money
from tapbank.host_sim.view import View
from tapbank.ui.text import tr


def _label(entry: str) -> str:
    return tr(MANIFEST.menu[entry])


def _modes(is_guided: bool, has_own_dice: bool) -> Steps:
    steps = {}
    if not is_guided:
        steps["guided"] = tr(
            "No board at hand? Press Down and choose “{0}”. The unit then rolls and moves.", _label("guided")
        )
    if not has_own_dice:
        text = tr("To throw real dice while the unit keeps the turn, press Down and choose “{0}”.", _label("own-dice"))
        steps["own-dice"] = text
    return steps


def _ordinary(game: Game) -> Steps:
    by_cards = {"card-auction": tr("For an auction, tap the deed and press OK. Each tap of a bank card is then a bid.")}
    menu = tr(
        "For “{0}” or “{1}”, press Down until the arrow is there, and tap your card.",
        _label("location"),
        _label("jail"),
    )
    return (
        money.landing()
        | (by_cards if TAP_BIDS.of(game) else money.auction())
        | {"event": tr("On an Event space, tap the Event that you draw. The screen says what to tap next.")}
        | money.passing_go()
        | {"location-and-jail": menu}
    )


def _guided(game: Game, computers: int) -> Steps:
    steps = {"roll": tr("On your turn, press OK to roll. The unit moves you, and pays you for passing GO.")}
    if game.options & OWN_DICE:
        steps = {"throw": tr("On your turn, throw the dice and press OK. Set the sum with Up and Down, and press OK.")}
    steps["guided-landing"] = tr("On a deed, tap your bank card to buy it or to pay its rent.")
    if TAP_BIDS.of(game):
        steps["guided-card-auction"] = tr(
            "If you will not buy, press OK for an auction. Each tap of a bank card is a bid."
        )
    else:
        steps["guided-auction"] = tr("If you will not buy, press OK for an auction. Each further OK is a bid.")
    steps["guided-event"] = tr("On an Event space, press OK to draw a card. The screen says what to tap next.")
    if computers:
        steps["computers"] = tr("A computer plays its turn by itself. OK hurries it.")
    return steps


def steps(view: View) -> Steps:
    state = view.game.state if view.game else view.set_up.chosen
    game = Game.unpack(state) if state else Game((0,))
    if game.ended:
        return money.at_the_results()
    computers = game.computers or view.set_up.computers
    is_guided = bool(game.options & GUIDED or computers)
    start = in_the_lobby(view, _modes(is_guided, bool(game.options & OWN_DICE)))
    return start | (_guided(game, computers) if is_guided else _ordinary(game)) | money.slips_and_the_end(is_guided)
