"""A player who comes late, and one who goes to bed."""

from tapbank import cards, computers
from tapbank.money.dialogues.pages import transact_and_show
from tapbank.money.dialogues.parties import ask_party
from tapbank.money.rules.transactions import JOIN, LEAVE, Note, Refusal
from tapbank.ui import icons
from tapbank.ui.screen import ANY_CARD, message
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.money.dialogues.banker import Banker
    from tapbank.money.rules.state import S
    from tapbank.typed import Dialogue


def _seat(game: "S", player: int) -> Note:
    if player in game.players and computers.level_of(game.computers, player):
        raise Refusal("A computer has {0}", player)
    if player in game.players:
        raise Refusal("{0} is in this game already.", player)
    game.players += (player,)
    game.gone &= ~(1 << player)
    if computers.level_of(game.computers, player):
        game.computers |= computers.seated(player, computers.TAKEN_OVER)
    game.cash[player] = game.starting_cash
    return Note(JOIN, player, game.starting_cash)


def _unseat(game: "S", player: int) -> Note:
    note = Note(LEAVE, player, game.cash[player])
    game.give_up(player)
    game.unseat(player)
    return note


def join(banker: "Banker[S]") -> "Dialogue[None]":
    absent = [token for token in range(len(cards.TOKENS)) if token not in banker.game.players]
    if not absent:
        banker.ui.refuse(tr("This game takes {0} players at most.", len(cards.TOKENS)))
        return
    joined = False
    while not joined:
        player = yield from ask_party(banker, tr("Join the game"), tr("Who joins?"), False, absent, ANY_CARD)
        joined = yield from transact_and_show(banker, _seat, player)


def leave(banker: "Banker[S]") -> "Dialogue[None]":
    title = tr("Leave the game")
    player = yield from ask_party(banker, title, tr("Who leaves?"), False)
    last = len(banker.game.players) == 2
    then = tr("That ends the game.") if last else tr("Their deeds go back to the bank.") * bool(banker.game.deeds)
    question = tr("{0} leaves?", token_name(player)) + (then and "\n" + then)
    yield from banker.ui.confirm(message(title, question, tr("OK: yes · Back: no"), icons.TOKENS[player]))
    yield from transact_and_show(banker, _unseat, player)
