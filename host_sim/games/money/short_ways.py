"""How a player who knows the unit takes a menu's entry for a bank card."""

from tapbank.host_sim.script.player import Player


def in_the_menu(player: Player, entry: str) -> None:
    """All but the tap of the card, which chooses the entry."""
    player.highlight(player.open_menu(), entry)


def on_their_page(player: Player, entry: str, token: int, after_ok: bool = False) -> None:
    player.tap(token)
    if not player.view().menu:  # it is, if their page was up already
        player.press("ok") if after_ok else player.tap(token)
    player.choose([entry])
