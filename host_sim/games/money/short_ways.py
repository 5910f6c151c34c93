"""How a player who knows the unit takes a menu's entry for a bank card."""

from tapbank.host_sim.script.player import PRESS_MS, Player
from tapbank.inputs import LONG_PRESS_MS


def in_the_menu(player: Player, entry: str) -> None:
    """All but the tap of the card, which chooses the entry."""
    player.highlight(player.open_menu(), entry)


def on_their_page(player: Player, entry: str, token: int, held: bool = True) -> None:
    player.tap(token)
    player.press("ok", LONG_PRESS_MS * held + PRESS_MS)
    player.choose([entry])
