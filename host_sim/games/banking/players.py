"""Players who roll their own dice, move their own tokens, and tap what the rule book says.

Their choices are those of the computer players: the first two are hard, and any others easy.
"""

import random
from collections.abc import Callable

from tapbank import computers
from tapbank.banking.computers import moves
from tapbank.banking.computers.easy import Easy
from tapbank.banking.guided.rules import GuidedGame
from tapbank.banking.rules import actions, board, cards, effects
from tapbank.banking.rules.bidders import Bidders
from tapbank.host_sim.games.banking import ledger
from tapbank.host_sim.games.banking.saved import unpack_view
from tapbank.host_sim.games.money import short_ways
from tapbank.host_sim.games.money.careless import Careless
from tapbank.host_sim.games.money.telling import Teller
from tapbank.host_sim.script.player import Player
from tapbank.money.rules import streets
from tapbank.money.rules.transactions import BANK

_LONGEST_GAME = 300  # turns, after which wealth decides


class Family:
    def __init__(
        self, player: Player, players: int, rng: random.Random, say: Callable[[str], None], careless: bool = False
    ) -> None:
        # The slips have chance of their own, so that a seed gives the same game with them as without.
        self._slips = Careless(player, random.Random(repr(rng.getstate())), lambda: self._game) if careless else None
        self._player = player
        self._rng = rng
        self._say = say
        self._tokens = list(range(players))
        self._at = dict.fromkeys(self._tokens, 0)
        self._deck: list[int] = []
        self._mover = 0
        self._teller = Teller(player, ledger, say)

    @property
    def _game(self) -> GuidedGame:
        """With what the people know, and the unit in ordinary play does not."""
        game = GuidedGame(self._tokens)
        vars(game).update(vars(unpack_view(self._player.game("banking"))))
        game.at, game.mover = [self._at[token] for token in self._tokens], self._mover
        game.computers = sum(
            computers.seated(token, computers.EASY if token > 1 else computers.HARD) for token in self._tokens
        )
        return game

    def _mind(self, token: int) -> Easy:
        return moves.player_at(self._game, token, self._rng.randrange)

    def play(self) -> None:
        for token in self._tokens:
            self._player.tap(token)
        self._player.press("ok")
        for turn in range(_LONGEST_GAME):
            if self._game.ended:
                break
            if self._slips:
                self._slips.now_and_then(self._say)
            self._turn(self._tokens[turn % len(self._tokens)])
        if not self._game.ended:
            self._player.choose(["end-game"])
            self._player.press("ok")
        self._teller.results(self._game)

    def _tap(self, *tapped: int) -> None:
        """And pays any debt that comes of it with deeds."""
        for card in tapped:
            self._player.tap(card)
        given: list[int] = []
        while debt := self._player.game().debt:
            left = [deed for deed in self._game.held_by(debt[0]) if deed not in given]
            given.append(self._mind(debt[0]).gives(left, debt[1]))
            self._player.tap(streets.deed_card(given[-1]))
        self._teller.receipts()

    def _menu(self, entry: str, token: int) -> None:
        short_ways.in_the_menu(self._player, entry)
        self._tap(token)

    def _turn(self, token: int) -> None:
        self._mover = token
        for doubles in (1, 2, 3):
            first, second = self._rng.randint(1, 6), self._rng.randint(1, 6)
            if self._game.jail[token]:
                way = "pay" if self._mind(token).pays_to_leave() else "doubles" if first == second else "miss"
                short_ways.on_their_page(self._player, way, token)
                self._tap()
                if not self._game.jail[token] and not self._game.ended:
                    self._move(token, first + second)
                return
            if first == second and doubles == 3:
                self._jail(token)
                return
            self._move(token, first + second)
            if first != second or self._game.ended or self._game.jail[token]:
                return

    def _jail(self, token: int) -> None:
        self._menu("jail", token)
        self._at[token] = board.SPACES.index(board.JAIL)

    def _move(self, token: int, steps: int) -> None:
        laps, self._at[token] = divmod(self._at[token] + steps, len(board.SPACES))
        if laps:
            self._menu("go", token)
        space = board.SPACES[self._at[token]]
        if space > 0:
            self._land(token, space)
        elif space == board.GO_TO_JAIL:
            self._jail(token)
        elif space == board.EVENT:
            self._event(token)
        elif space == board.LOCATION and self._mind(token).travels():
            deed = self._mind(token).destination(actions.LOCATION_FEE)
            self._menu("location", token)
            self._land(token, deed)

    def _land(self, token: int, deed: int) -> None:
        self._at[token] = board.SPACES.index(deed)
        game = self._game
        self._player.tap(streets.deed_card(deed))
        if game.owner(deed) != BANK or self._mind(token).buys(deed):
            self._tap(token)
            return
        bidders, bid, leader = Bidders(game, moves.highest_bids(game, deed, self._rng.randrange)), 0, BANK
        self._player.press("ok")
        while (rival := bidders.willing(bid, leader)) is not None:
            bid, leader = bid + actions.BID_STEP, rival
            self._player.press("ok")
        self._player.wait(game.auction_seconds * 1000 + 200)
        self._tap(*[leader] if bid else [])

    def _event(self, token: int) -> None:
        self._deck = self._deck or self._rng.sample(range(len(cards.EVENTS)), len(cards.EVENTS))
        event = self._deck.pop()
        effect, game, mind = cards.EVENTS[event][2], self._game, self._mind(token)
        rivals = [other for other in self._tokens if other != token]
        self._tap(cards.EVENT_CARDS[event])
        if not effects.can_follow(game, effect):
            self._player.press("back")
        elif effect == "move":
            self._land(token, mind.destination(0))
        elif effect == "swap":
            first = mind.first_of_swap()
            self._tap(streets.deed_card(first), streets.deed_card(mind.second_of_swap(first)))
        elif effect == "pair-collects":
            self._tap(token, mind.partner(rivals))
        elif effect == "tax":
            self._tap(token)
        elif effect == "jail":
            victim = mind.victim([other for other in rivals if not game.jail[other]])
            self._at[victim] = board.SPACES.index(board.JAIL)
            self._tap(victim)
        elif effect == "gridlock":
            self._at |= {
                other: board.SPACES.index(board.FREE_PARKING) for other in self._tokens if not game.jail[other]
            }
        elif effect != "cheap-rent":
            self._tap(streets.deed_card(mind.target(effect)))


def play(player: Player, players: int, rng: random.Random, say: Callable[[str], None]) -> None:
    Family(player, players, rng, say).play()


def play_carelessly(player: Player, players: int, rng: random.Random, say: Callable[[str], None]) -> None:
    Family(player, players, rng, say, careless=True).play()
