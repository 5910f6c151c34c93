"""No order of cards and buttons crashes the unit or leaves it stuck; every M is accounted for."""

import pytest
from helpers import Rig, slow
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from tapbank import cards
from tapbank.app.games import BOX
from tapbank.banking.rules.cards import EVENT_CARDS
from tapbank.host_sim.games.banking import saved
from tapbank.money.rules.transactions import BANK

BANK_CARDS = st.sampled_from(["car", "boat", "jet", "helicopter"])
DEEDS = st.sampled_from([1, 2, 3, 20, 21, 22]).map(lambda deed: f"deed {deed}")
EVENTS = st.sampled_from([BOX.script_name(card) for card in EVENT_CARDS])
BUTTONS = st.sampled_from(["ok", "back", "up", "down"])
OPENINGS = {
    "ordinary": "",
    "poor": "choose rules starting-cash 500 pot transfers double-go auction 3 done",
    "guided": "choose guided rules starting-cash 500 pot auction 3 done",
}


def from_the_bank(note, before, after):
    """What the bank must have paid out in cash and deeds, worked out from the receipt's kind alone."""
    if after.bankrupt != before.bankrupt:
        left = before.wealth(note.player)
        return note.amount - left if note.other != BANK else -left
    if note.kind.id in ("buy", "auction"):
        return before.price(note.deed) - note.amount
    if note.kind.id == "transfer":
        return note.amount * ((note.player == BANK) - (note.other == BANK))
    if note.kind.id == "roll" or (note.kind.id == "fine" and hasattr(after, "at") and after.at != before.at):
        passed_go = after.at[note.player] < before.at[note.player] and not after.jail[note.player]
        fine = note.amount
        pot = before.pot + fine * bool(after.options & 4) - after.pot
        return before.go_money * passed_go + pot - fine
    signs = {"go": 1, "parking": 1, "pair": 2, "location": -1, "pay": -1, "fine": -1, "tax": -1}
    return signs.get(note.kind.id, 0) * note.amount


def total(game):
    return sum(game.wealth(player) for player in game.players)


class AnyInputs(RuleBasedStateMachine):
    opening = ""

    @initialize(seed=st.integers(0, 99))
    def start(self, seed):
        self.one = Rig().run(f"seed {seed}; {self.opening}; tap car; tap boat; tap jet; press ok")
        self.states = {self.one.view.game.generation: [self.one.view.game.state]}

    @rule(card=BANK_CARDS | DEEDS | EVENTS | st.just("tag 01020304"))
    def tap(self, card):
        before = self.one.view.game
        self.one.run(f"tap {card}")
        if self.one.view.refused and before and "Sold" not in self.one.screen and "Auction" not in self.one.screen:
            assert self.one.view.game.state == before.state or "Nobody bid" in self.one.screen

    @rule(first=DEEDS | EVENTS, then=st.lists(BANK_CARDS | DEEDS, min_size=1, max_size=3))
    def taps(self, first, then):
        for card in (first, *then):
            self.tap(card)
            self.accounted_for()

    @rule(buttons=st.lists(BUTTONS, min_size=1, max_size=5), card=BANK_CARDS)
    def presses(self, buttons, card):
        for button in buttons:
            self.one.run(f"press {button}")
            self.accounted_for()
        self.tap(card)

    @rule(deed=DEEDS, card=BANK_CARDS)
    def turn(self, deed, card):
        game = self.one.view.game
        for line in (
            "press ok",
            f"tap {cards.TOKENS[getattr(game.banking(), 'mover', 0)]}"
            if game and game.id == "banking"
            else f"tap {card}",
            f"tap {deed}",
        ):
            self.one.run(line)
            self.accounted_for()

    @rule(line=st.sampled_from(["wait 4s", "wait 11s", "power off; power on"]))
    def pause(self, line):
        self.one.run(line)

    @invariant()
    def accounted_for(self):
        view = self.one.view.game
        if view is None or view.id != "banking":
            return
        states = self.states.setdefault(view.generation, [view.state])
        del states[view.entries :]
        for index in range(len(states), view.entries):
            note, before, after = self.one.unit.entry(index)
            assert before == states[-1]
            saved.check(after, note)
            old, new = saved.unpack_view(view, before), saved.unpack_view(view, after)
            assert total(new) - total(old) == from_the_bank(saved.unpack_note(note, new), old, new)
            assert all(1 <= new.level(deed) <= 5 for player in new.players for deed in new.held_by(player))
            states.append(after)
        assert view.state == states[-1]

    def teardown(self):
        if hasattr(self, "one"):  # from anywhere, back and a new game get to the lobby
            for _ in range(5):
                self.one.run("press back")
            if self.one.view.game:
                self.one.run("choose new-game; press ok")
            self.one.run("press back; press back; expect lobby")
            assert self.one.view.resting


@pytest.mark.parametrize("opening", OPENINGS)
@pytest.mark.parametrize("examples", [2, slow(8)])
def test_any_inputs(opening, examples):
    machine = type("Machine", (AnyInputs,), {"opening": OPENINGS[opening]})
    run_state_machine_as_test(machine, settings=settings(max_examples=examples, stateful_step_count=45))
