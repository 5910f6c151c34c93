"""What children do at the table, and what a parent then does about it."""

import random
from collections.abc import Callable

from tapbank import inputs
from tapbank.app.games import BOX
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.money.rules.state import State
from tapbank.money.rules.streets import DEED_CARDS

_EVENT_CARDS = next(one.numbers for one in BOX.sets if one.id == "event")
_BACKS = 4  # So many lead out of any dialogue that a slip can open.
_SLIPS_A_TURN = 0.4


class Careless:
    """`game` returns the state of the money game that is on."""

    def __init__(self, player: Player, rng: random.Random, game: Callable[[], State]) -> None:
        self._player = player
        self._rng = rng
        self._game = game

    def now_and_then(self, say: Callable[[str], None]) -> None:
        """May make a slip before a turn, and then puts it right and tells of it."""
        if self._rng.random() < _SLIPS_A_TURN:
            entries = self._player.game().entries
            slip = self.slip()
            steps = self.put_right(entries)
            say(f"Slip: {slip} · {f'steps rewound: {steps}' if steps else 'no harm done'}")

    def slip(self) -> str:
        """Makes one, and says which."""
        slips = (
            *(self._wrong_card, self._wrong_landing, self._wrong_event, self._double_tap, self._double_press),
            *(self._go_too_late, self._left_lying, self._two_at_once, self._long_pause, self._power_cut),
        )
        return self._rng.choice(slips)()

    def put_right(self, entries: int) -> int:
        """Rewinds until the game has so many entries, and returns how many steps that took."""
        player, steps = self._player, 0
        for _ in range(_BACKS):
            player.press("back")
        while (before := player.game().entries) > entries:
            player.choose(["correct", "rewind"])
            player.press("ok")
            steps += 1
            if player.game().entries != before - 1:
                raise Unmet("one step to be rewound", f"{player.game().entries} entries after {before}")
        player.press("back")
        return steps

    def _bank_card(self) -> int:
        return self._rng.choice(self._game().players)

    def _deed(self) -> int:
        return self._rng.choice(DEED_CARDS)

    def _any_card(self) -> int:
        return self._rng.choice((self._bank_card(), self._deed(), self._rng.choice(_EVENT_CARDS), 7))

    def _tap(self, *cards: int) -> None:
        for card in cards:
            self._player.tap(card)

    def _wrong_card(self) -> str:
        self._tap(self._any_card())
        return "a wrong card"

    def _wrong_landing(self) -> str:
        self._tap(self._deed(), self._bank_card())
        return "a wrong deed and card"

    def _wrong_event(self) -> str:
        self._tap(self._rng.choice(_EVENT_CARDS), self._any_card(), self._any_card())
        return "a wrong Event"

    def _double_tap(self) -> str:
        self._tap(*(self._deed(), self._bank_card()) * 2)
        return "the same taps twice"

    def _double_press(self) -> str:
        button = self._rng.choice(inputs.BUTTONS)
        self._player.press(button)
        self._player.press(button)
        return f"{button} pressed twice"

    def _go_too_late(self) -> str:
        self._tap(self._deed())
        self._player.press("down")
        self._tap(self._bank_card())
        return "GO money on a deed's page"

    def _left_lying(self) -> str:
        self._player.place(card := self._any_card())
        self._player.wait(self._rng.choice((2_000, 12_000)))
        if (other := self._any_card()) != card:
            self._tap(other)
        self._player.lift(card)
        self._player.wait(300)
        return "a card left lying"

    def _two_at_once(self) -> str:
        self._tap(self._deed())
        pile = (self._bank_card(), self._any_card())
        for card in pile:
            self._player.place(card)
        for card in pile:
            self._player.wait(self._rng.choice((100, 600)))
            self._player.lift(card)
        self._player.wait(300)
        return "two cards at once"

    def _long_pause(self) -> str:
        self._tap(self._any_card())
        self._player.wait(self._rng.choice((11_000, 31_000)))
        self._tap(self._bank_card())
        return "a long pause"

    def _power_cut(self) -> str:
        self._tap(self._deed())
        self._player.place(card := self._bank_card())
        self._player.wait(self._rng.randrange(60))
        self._player.unit.power_off()
        self._player.unit.power_on()
        self._player.lift(card)
        self._player.wait(300)
        return "a power cut"
