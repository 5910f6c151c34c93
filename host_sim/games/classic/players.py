"""Players who roll, move and draw cards by themselves, and tap what the rule book says.

They buy what they can, trade for a missing street, and build while they keep a little cash.
"""

import random
from collections.abc import Callable

from tapbank.classic.rules import actions, debts, estate
from tapbank.classic.rules.state import Game
from tapbank.host_sim.games.classic import ledger
from tapbank.host_sim.games.classic.faces import SPACES
from tapbank.host_sim.games.classic.saved import unpack_view
from tapbank.host_sim.games.classic.script import card_of
from tapbank.host_sim.games.money import short_ways
from tapbank.host_sim.games.money.careless import Careless
from tapbank.host_sim.games.money.telling import Teller
from tapbank.host_sim.script import amounts
from tapbank.host_sim.script.player import PRESS_MS, Player
from tapbank.inputs import LONG_PRESS_MS
from tapbank.money.rules.streets import GROUPS
from tapbank.money.rules.transactions import BANK, Refusal

_LONGEST_GAME = 400  # turns, after which wealth decides
_RESERVE = 100
# A menu entry, and its amounts
_CARDS = (
    *(("collect", (amount,)) for amount in (10, 25, 50, 100, 150, 200)),
    *(("pay", (amount,)) for amount in (15, 20, 50, 100)),
    ("pay-each", (50,)),
    ("collect-each", (10,)),
    ("repairs", (25, 100)),
    ("repairs", (40, 115)),
)


class Family:
    def __init__(
        self, player: Player, players: int, rng: random.Random, say: Callable[[str], None], careless: bool = False
    ) -> None:
        # The slips have chance of their own, so that a seed gives the same game with them as without.
        self._slips = Careless(player, random.Random(repr(rng.getstate())), lambda: self._game) if careless else None
        self._say = say
        self._player = player
        self._rng = rng
        self._teller = Teller(player, ledger, say)
        self._at = dict.fromkeys(range(players), 0)
        self._jailed: set[int] = set()

    @property
    def _game(self) -> Game:
        return unpack_view(self._player.game("classic"))

    def play(self) -> None:
        self._player.choose(["classic"])
        for token in self._at:
            self._player.tap(token)
        self._player.press("ok")
        for turn in range(_LONGEST_GAME):
            if self._plays(token := turn % len(self._at)):
                if self._slips:
                    self._slips.now_and_then(self._say)
                self._turn(token)
        if not self._game.ended:
            self._player.choose(["end-game"])
            self._player.press("ok")
        self._teller.results(self._game)

    def _plays(self, token: int) -> bool:
        game = self._game
        return token in game.players and not game.ended

    def _settle(self) -> None:
        """Raises the money for any debt, on a copy that follows the unit's draft."""
        draft = self._game
        while debt := self._player.game().debt:
            payer, owed = debt
            if debts.can_raise(draft, payer) < owed:
                self._player.press("ok")
                continue
            # The streets of a whole colour go last.
            deed = min(debts.unmortgaged(draft, payer), key=draft.has_whole_group)
            deed = estate.next_to_sell(draft, deed) or deed
            self._player.tap(card_of(deed))
            if estate.sells_together(draft, deed):
                self._player.press("ok")
            debts.raise_money(draft, payer, deed)
        self._teller.receipts()

    def _menu(self, entry: str, token: int, sums: tuple[int, ...] = ()) -> None:
        if entry in ("go", "collect", "pay"):
            short_ways.in_the_menu(self._player, entry)
            self._player.tap(token)
        else:
            short_ways.on_their_page(self._player, entry, token, held=entry in actions.FINES)
        for amount in sums:
            amounts.enter(self._player, amount)
        self._settle()

    def _turn(self, token: int) -> None:
        if token in self._jailed:
            self._jailed.remove(token)
            self._menu("jail-fine", token)
        for doubles in (1, 2, 3):
            first, second = self._rng.randint(1, 6), self._rng.randint(1, 6)
            if first == second and doubles == 3:
                self._jail(token)
            elif self._plays(token):
                self._move(token, first + second)
            if first != second or token in self._jailed:
                break
        if self._plays(token):
            self._trade(token)
            self._develop(token)

    def _jail(self, token: int) -> None:
        self._jailed.add(token)
        self._at[token] = SPACES.index("jail")

    def _move(self, token: int, throw: int) -> None:
        laps, self._at[token] = divmod(self._at[token] + throw, len(SPACES))
        if laps:
            self._menu("go", token)
        space = SPACES[self._at[token]]
        if isinstance(space, int):
            self._land(token, space, throw)
        elif space in actions.FINES:
            self._menu(space, token)
        elif space in ("chance", "chest"):
            entry, sums = self._rng.choice(_CARDS)
            self._menu(entry, token, sums)
        elif space == "go-to-jail":
            self._jail(token)

    def _land(self, token: int, deed: int, throw: int) -> None:
        game, player = self._game, self._player
        if game.owner(deed) == token:
            return
        player.tap(card_of(deed))
        if game.owner(deed) == BANK and game.cash[token] < game.price(deed):
            richest = max(game.players, key=game.cash.__getitem__)
            bid = min(game.cash[richest], game.loan(deed)) // actions.BID_STEP * actions.BID_STEP
            player.press("ok")
            if bid:
                amounts.enter(player, bid, quickly=True)
                player.tap(richest)
            else:
                player.wait(game.auction_seconds * 1000 + 200)
        else:
            player.tap(token)
            if game.owner(deed) != BANK and actions.needs_throw(game, deed):
                amounts.enter(player, throw)
        self._settle()

    def _trade(self, token: int) -> None:
        """Buys the one street that a colour lacks, for twice its price."""
        game, player = self._game, self._player
        for group in GROUPS:
            lacking = [deed for deed in group if game.owner(deed) != token]
            if len(lacking) != 1 or game.owner(lacking[0]) == BANK:
                continue
            if game.cash[token] >= (offer := 2 * game.price(lacking[0])) + _RESERVE:
                short_ways.on_their_page(player, "trade", token, held=False)
                for card in (game.owner(lacking[0]), card_of(lacking[0])):
                    player.tap(card)
                player.press("ok")
                player.tap(token)
                amounts.enter(player, offer, quickly=True)
                player.press("ok")
                self._teller.receipts()
                return

    def _may(self, rule: Callable[[Game, int], object], deed: int) -> bool:
        draft = self._game
        try:
            rule(draft, deed)
        except Refusal:
            return False
        return draft.cash[draft.owner(deed)] >= _RESERVE

    def _on_own_deed(self, entry: str, deed: int, token: int, going_on: bool) -> None:
        """When a player is `going_on`, the last receipt offers this deed, and `ok` takes the place of two taps."""
        if going_on:
            self._player.press("ok", PRESS_MS + LONG_PRESS_MS * (entry == "unmortgage"))
        else:
            self._player.tap(card_of(deed))
            self._player.tap(token)
        self._player.choose([entry])

    def _develop(self, token: int) -> None:
        offered = 0
        for deed in self._game.held_by(token):
            if self._may(estate.unmortgage, deed):
                self._on_own_deed("unmortgage", deed, token, deed == offered)
                offered = estate.next_to_lift(self._game, token)
        for first, *_ in GROUPS:
            going_on = False
            while self._game.owner(first) == token and (deed := estate.next_to_build(self._game, first)):
                if not self._may(estate.build, deed):
                    break
                self._on_own_deed("build", deed, token, going_on)
                going_on = True
        self._teller.receipts()


def play(player: Player, players: int, rng: random.Random, say: Callable[[str], None]) -> None:
    Family(player, players, rng, say).play()


def play_carelessly(player: Player, players: int, rng: random.Random, say: Callable[[str], None]) -> None:
    Family(player, players, rng, say, careless=True).play()
