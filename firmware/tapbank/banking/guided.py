"""Guided play: the roll, and the landing that it opens."""

from tapbank import cards
from tapbank.banking import dice_pictures, rules, screens
from tapbank.banking.board import EVENT, LOCATION, SPACES
from tapbank.banking.payments import Refusal
from tapbank.banking.state import BANK, FINE, NO_EVENT
from tapbank.events import BACK, DOWN, HOLD, OK, UP, Cancel
from tapbank.ui import icons
from tapbank.ui.screen import Screen, message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.banking.table import Table
    from tapbank.events import Dialogue

_LOOK_MS = 10_000


def act(table: "Table", event: int) -> "Dialogue[int | None]":
    """`ok`, a deed or an Event between turns."""
    if event == OK:
        from tapbank.banking import dice, turns

        yield from table.transact(turns.roll, dice.roll())
        return None
    if cards.is_event(event):
        table.ui.refuse(tr("Events wait for an Event space. OK rolls."))
        return None
    while True:
        if cards.is_deed(event):
            screen = screens.deed_page(
                table.game, table.names, cards.deed_number(event), tr("Just looking · Back: leave")
            )
        else:
            table.ui.refuse(tr("This is only a look at the deed. OK goes back."))
        event = yield from table.ui.ask_card(screen, (), _LOOK_MS)
        if event == OK:
            raise Cancel


def settle(table: "Table") -> "Dialogue[None]":
    """One try at the open landing. Returning, or cancelling, opens it again unless it is done."""
    game = table.game
    space = SPACES[game.at[game.mover]]
    if game.pending == FINE:
        from tapbank.banking import turns

        yield from table.transact(turns.pay_fine_and_move)
    elif game.drawn != NO_EVENT:
        yield from _follow(table, game.drawn)
    elif space == EVENT:
        yield from _event_space(table)
    elif space == LOCATION:
        yield from _location(table)
    else:
        yield from _deed(table, space)


def _follow(table: "Table", event: int) -> "Dialogue[None]":
    from tapbank.banking import event_cards

    return event_cards.follow(table, event)


def _news(table: "Table") -> str:
    """What was just undone, or what happened on the way here."""
    receipt = table.receipt
    if table.news:
        return table.news
    return receipt.detail if receipt and receipt.note.kind in ("roll", "fine") else ""


def ask_in_landing(table: "Table", screen: Screen, likely: "Sequence[int]") -> "Dialogue[int]":
    """A card or `ok`. Here `up` and `down` open the menu, with `pick` highlighted."""
    game, settings = table.game, table.unit.memory.settings.value
    while True:
        pressed = yield from table.ui.wait(screen, eager=True)
        table.news = ""
        if pressed == BACK:
            raise Cancel
        if pressed not in (UP, DOWN, HOLD):
            return pressed
        from tapbank.banking import menu

        # What the menu does is no part of the Event that may be open.
        following, table.event = table.event, NO_EVENT
        try:
            card = yield from menu.new_game(table) if pressed == HOLD else menu.run(table, likely)
        except Cancel:
            card = None
        table.event = following
        if table.game is not game or table.journal.head.shelved or table.unit.memory.settings.value is not settings:
            raise Cancel  # this screen is out of date
        if card is not None:
            return card


def _ask(table: "Table", screen: Screen) -> "Dialogue[int]":
    screen.badge = icons.SMALL_TOKENS[table.game.mover]
    return ask_in_landing(table, screen, (table.game.mover,))


def _roll_screen(table: "Table", place: str, hint: str) -> Screen:
    game = table.game
    title = tr("{0} rolls {1}", token_name(game.mover), game.dice[0] + game.dice[1])
    return Screen(title, hint, dice_pictures.draw_roll, game.mover, game.dice, place, _news(table))


def _deed(table: "Table", deed: int) -> "Dialogue[None]":
    game = table.game
    owner = game.owner(deed)
    if owner == BANK:
        hint = tr("Tap to buy · OK: auction")
    else:
        hint = tr("Tap to raise the rent") if owner == game.mover else tr("Tap your bank card")
    news = _news(table) or tr("Rolled {0}: move here", sum(game.dice))
    event = yield from _ask(table, screens.deed_page(game, table.names, deed, hint, news))
    if event == OK or cards.is_bank(event):
        from tapbank.banking import landing

        yield from landing.answer(table, deed, event)
    else:
        table.refuse("not-the-mover", game.mover)


def _event_space(table: "Table") -> "Dialogue[None]":
    event = yield from _ask(table, _roll_screen(table, tr("Event space"), tr("Tap an Event · OK: draw")))
    if event == OK:
        from tapbank.banking import dice, turns

        yield from table.transact(turns.draw, dice.below)
    elif cards.is_event(event):
        yield from _follow(table, event - cards.FIRST_EVENT)
    else:
        table.ui.refuse(tr("Tap the Event card that you drew, or press OK."))


def _location(table: "Table") -> "Dialogue[None]":
    mover = table.game.mover
    event = yield from _ask(table, _roll_screen(table, tr("Location space"), tr("Tap: pay M100 · OK: stay")))
    from tapbank.banking import turns

    if event == OK:
        yield from table.transact(turns.stay)
        return
    if event != mover:
        table.refuse("not-the-mover", mover)
        return
    try:
        paid, _ = yield from table.work_out(rules.use_location, mover)
    except Refusal as refusal:
        table.refuse(refusal.reason, refusal.player)
        return
    screen = message(tr("Location"), tr("Tap the deed that you move to."), tr("Back: cancel"), icons.TOKENS[mover])
    yield from table.transact(turns.travel, (yield from table.ask_deed(screen)), offered=paid.offered)
