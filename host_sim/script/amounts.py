"""The command `amount` presses the buttons that enter an amount."""

from tapbank.host_sim.script.player import PRESS_MS, Player, Unmet
from tapbank.inputs import LONG_PRESS_MS
from tapbank.money.dialogues import amount_entry
from tapbank.money.dialogues.amount_entry import STEPS, ZEROS

LARGEST = 999_999_999
_MOST_STEPS = 8
_MOST_WAYS = 3  # One press may wake the unit, one open an auction, and one its price.


def _shown(player: Player) -> tuple[int, int]:
    shown = player.view().amount
    if shown is None:
        raise Unmet("the unit to ask for an amount", "that it does not")
    return shown


def _steps(value: int, wanted: int, rungs: tuple[int, ...]) -> int | None:
    for count in range(_MOST_STEPS + 1):
        if value == wanted:
            return count
        value = amount_entry.stepped(value, wanted > value, rungs)
    return None


def _set_digits(player: Player, wanted: int, stops_early: bool = False) -> None:
    """Sets each digit from the cursor on, up to the step after the last digit, or only until the amount is right."""
    while (shown := _shown(player)) != (wanted, ZEROS):
        value, place = shown
        if value // 10 ** (place + 1) != wanted // 10 ** (place + 1):
            player.press("back")
            continue
        ups = (wanted // 10**place - value // 10**place) % 10
        for _ in range(min(ups, 10 - ups)):
            player.press("up" if ups <= 5 else "down")
        if stops_early and _shown(player)[0] == wanted:
            return
        player.press("ok")


def enter(player: Player, wanted: int, quickly: bool = False) -> None:
    """`quickly` passes over the last digits with a hold of `ok`. Scripts count on the time that every digit takes."""
    for _ in range(_MOST_WAYS):
        if button := player.view().way_to_amount:
            player.press(button)
    _shown(player)
    player.wake()
    value, place = _shown(player)
    if place == STEPS and (count := _steps(value, wanted, player.view().rungs)) is not None:
        for _ in range(count):
            player.press("up" if wanted > value else "down")
        player.press("ok")
        return
    if place == STEPS:
        player.press("ok", LONG_PRESS_MS + PRESS_MS)
    value, place = _shown(player)
    zeros = max(0, len(str(wanted)) - max(amount_entry.DIGITS, len(str(value)), place + 1))
    if quickly and not zeros:
        _set_digits(player, wanted, stops_early=True)
        player.press("ok", LONG_PRESS_MS + PRESS_MS)
        return
    _set_digits(player, wanted // 10**zeros)
    for _ in range(zeros):
        player.press("up")
    if len(str(_shown(player)[0])) < len(str(wanted)):
        raise Unmet(f"the unit to take {wanted}", "that it is more than this game takes")
    _set_digits(player, wanted)
    player.press("ok")
