"""The lobby's menu of the players' levels for Hold on!"""

from tapbank import cards, computers
from tapbank.marks import translatable
from tapbank.ui import menus
from tapbank.ui.groups import GroupedMenu
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Dialogue, Sequence
    from tapbank.ui.session import Session

IDS = ("beginner", "normal", "expert")  # A stored level counts from 1.
LEVEL_TEXT = translatable({"beginner": "Beginner", "normal": "Normal", "expert": "Expert"})
_ABSENT_TEXT = translatable("Not in the game yet")


def edit(ui: "Session", levels: bytearray, seated: int, players: "Sequence[int]") -> "Dialogue[None]":
    """Changes one of `levels`, which are by token. A bank card picks its own entry."""
    absent = [token for token in range(len(cards.TOKENS)) if token not in players]
    tokens = computers.people(seated, players) + absent
    rows = [(cards.TOKENS[at], "%s: %s" % (token_name(at), tr(LEVEL_TEXT[IDS[levels[at] - 1]]))) for at in tokens]
    others = ("absent", _ABSENT_TEXT, [cards.TOKENS[token] for token in absent])
    menu = GroupedMenu(tr("Whose level?"), rows, [others] if tokens != absent else [])
    menu.takes_card, menu.hint = lambda _, card: card in tokens, tr("Tap a bank card, or OK")
    entry = yield from menu.run(ui)
    token = cards.TOKENS.index(entry) if menu.card is None else menu.card
    chosen = yield from menus.choose(ui, token_name(token), menus.entries(LEVEL_TEXT, IDS), IDS[levels[token] - 1])
    levels[token] = 1 + IDS.index(chosen)
