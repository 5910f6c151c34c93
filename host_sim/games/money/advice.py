"""The steps of How to play that both money games have."""

from tapbank.host_sim.games.advice import Steps
from tapbank.money.dialogues.menu import MENU_GROUPS
from tapbank.money.views.titles import MENU_TEXT
from tapbank.ui.text import tr


def label(entry: str) -> str:
    return tr(MENU_TEXT[entry])


def landing() -> Steps:
    return {"landing": tr("To buy, or to pay rent, tap the deed and then your bank card.")}


def auction() -> Steps:
    text = tr("For an auction, tap the deed and press OK. Each further OK is a bid. The winner then taps their card.")
    return {"auction": text}


def passing_go() -> Steps:
    return {"go": tr("When you pass GO, press Down and tap your bank card.")}


def slips_and_the_end(has_rolls: bool = False) -> Steps:
    group = next(tr(name) for _, name, entries in MENU_GROUPS if "end-game" in entries)
    steps = {"undo": tr("A wrong tap? Hold Back for a second, then press OK to undo it.")}
    if has_rolls:
        text = tr("If the next player has rolled, press Down and choose “{0}”, “{1}” and “{2}”. Repeat as needed.")
        steps["rewind"] = text.format(group, label("correct"), label("rewind"))
    return steps | {"end": tr("To stop early, press Down and choose “{0}”, then “{1}”.", group, label("end-game"))}


def at_the_results() -> Steps:
    return {
        "statistics": tr("The game is over. OK shows its statistics."),
        "again": tr("To play again, press Down and choose “{0}” or “{1}”.", label("rematch"), label("new-game")),
    }
