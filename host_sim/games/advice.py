"""The steps of How to play that several games share. A test carries out each step, by its id, on a unit.

A menu entry is named in quotation marks, with the label that the firmware gives it.
"""

from tapbank.app import games, lobby
from tapbank.host_sim.view import View
from tapbank.ui.text import tr

Steps = dict[str, str]


def in_the_lobby(view: View, modes: Steps) -> Steps:
    """Returns the way to start, with the game's own steps about its `modes`. A game that is on needs neither."""
    if view.game:
        return {}
    manifest = next(game for game in games.GAMES if game.id == view.game_id)
    steps = {"start": tr("Tap a bank card for each player, then press OK to start.")}
    if view.set_up.computers:
        steps = {"start-with-computers": tr("Tap a bank card for each person, then press OK to start.")}
    elif manifest.has_computers:
        label = tr(lobby.MENU_TEXT["computer"])
        steps["add-computer"] = tr("Playing alone? Tap your card, press Down, and choose “{0}”.", label)
    else:
        steps = {"start": tr("Tap two or more bank cards, then press OK to start.")}
    if manifest is games.MAIN:
        others = ", ".join(tr("“{0}”", tr(game.label)) for game in games.GAMES[1:])
        return steps | modes | {"other-games": tr("Down also lists the other games: {0}.", others)}
    return steps | modes | {"main-lobby": tr("Back leads to {0}.", tr(games.MAIN.label))}
