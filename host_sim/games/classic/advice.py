"""How to play classic Monopoly, in the mode that is on or that the lobby has chosen."""

from tapbank.classic.manifest import MANIFEST
from tapbank.host_sim.games.advice import Steps, in_the_lobby
from tapbank.host_sim.games.classic.saved import game_or_set_up
from tapbank.host_sim.games.money import advice as money
from tapbank.host_sim.view import View
from tapbank.ui.text import tr


def _label(entry: str) -> str:
    return tr(MANIFEST.menu[entry])


def _with_deeds() -> Steps:
    owners = tr(
        "Tap your own deed and your bank card. Down then leads to “{0}” and “{1}”.", _label("build"), _label("mortgage")
    )
    unknown = tr("If the unit does not know a deed's card, press Up and pick the deed instead.")
    trade = tr(
        "To trade, tap your bank card, press OK and choose “{0}”. The screen says what to tap next.", _label("trade")
    )
    return money.landing() | {"pick-a-deed": unknown} | money.auction() | {"build": owners, "trade": trade}


def _money_only() -> Steps:
    text = tr(
        "To pay another player, press Down and choose “{0}”. Tap your card and theirs, and set the amount.",
        money.label("transfer"),
    )
    return {"transfer": text}


def steps(view: View) -> Steps:
    game = game_or_set_up(view.game, view.set_up.chosen)
    if game.ended:
        return money.at_the_results()
    modes = {"box": tr("For your own box's streets and money, press Down and choose “{0}”.", _label("box"))}
    if game.deeds:
        modes["money-only"] = tr(
            "With “{0}”, in the same menu, the unit leaves the deeds to you.", _label("money-only")
        )
    bank = tr(
        "Down also has “{0}” and “{1}”. Tap your card there, set the amount with Up and Down, and press OK.",
        _label("collect"),
        _label("pay"),
    )
    return (
        in_the_lobby(view, modes)
        | (_with_deeds() if game.deeds else _money_only())
        | money.passing_go()
        | {"bank": bank, "tax": tr("For a tax or the jail fine, tap your bank card and hold OK.")}
        | money.slips_and_the_end()
    )
