"""Whatever is done, every M, house and hotel is accounted for, and building stays even."""

import csv
import io
import random

import pytest
from helpers import backup_of, restored
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tapbank import cards, inputs
from tapbank.classic.rules import actions, board, debts, estate, state
from tapbank.classic.rules.house_rules import SCALE
from tapbank.host_sim.games.classic import export, players, saved
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.money.rules import common
from tapbank.money.rules.house_rules import POT
from tapbank.money.rules.streets import GROUPS
from tapbank.money.rules.transactions import BANK, Refusal, Shortfall
from tapbank.store.journal import Journal

SEED = 2
HARDEST = "settings language no settings text large rules scale 10000 pot done"
SEATS, DEEDS, AMOUNTS = st.integers(0, 7), st.sampled_from(board.DEEDS), st.sampled_from([10, 50, 200, 900, 4000])


class Table(RuleBasedStateMachine):
    """It keeps the bank's own books: what it has paid out, by the price list, and the pieces in its tray."""

    @initialize(count=st.integers(2, 4), scale=st.sampled_from([1, 20]), seed=st.integers(0, 99))
    def deal(self, count, scale, seed):
        self.game, self.rng, self.scale = state.Game(range(count)), random.Random(seed), scale
        self.game.set_rule(POT.number, 1)
        self.game.starting_cash = self.rng.choice((300, 9000))
        self.game.set_rule(SCALE.number, scale)
        common.start(self.game)
        for group in self.rng.sample(GROUPS, 6):
            owner = self.rng.randrange(count)
            for deed in group:
                self.game.set_deed(deed, owner, 0)
        self.issued, self.houses, self.hotels = count * self.game.starting_cash, 32, 12

    def player(self, seat):
        return self.game.players[seat % len(self.game.players)]

    def do(self, action, *values, from_bank=0):
        """`from_bank` is what the bank pays for it, besides what it pays for buildings and mortgages."""
        before, offered = self.game, []
        while True:
            draft = state.unpack(before.pack())
            draft.offered = offered
            try:
                note = action(draft, *values)
                break
            except Refusal:
                assert not offered
                return False
            except Shortfall as debt:
                hopeless = debts.can_raise(draft, debt.payer) < debt.owed
                deed = 0 if hopeless else self.rng.choice(debts.unmortgaged(draft, debt.payer))
                offered = [*offered, deed and (estate.next_to_sell(draft, deed) or deed)]
        saved.check(draft.pack(), note.pack())
        self.game = draft
        self.issued += from_bank(note) if callable(from_bank) else from_bank
        for deed in board.DEEDS:
            self.settle(deed, before, draft)
        for player in set(before.players) - set(draft.players):
            if note.player == player and note.other == BANK:  # the bank takes all, and never gets what it was owed
                owed = note.amount * (len(before.players) - 1 if note.kind.id == "pay-each" else 1)
                to_pot = note.kind.id in actions.FINES
                self.issued += owed * (not to_pot) - before.cash[player] - debts.building_value(before, player)
        return True

    def settle(self, deed, before, after):
        old, new, cost = before.houses(deed), after.houses(deed), board.house_cost(deed) * self.scale
        self.houses += old % 5 - new % 5
        self.hotels += old // 5 - new // 5
        self.issued += (old - new) * (cost if new > old else cost // 2)
        loan = board.price(deed) // 2
        tenth = -(-loan // 10)
        if after.is_mortgaged(deed) and not before.is_mortgaged(deed):
            self.issued += loan * self.scale
        elif before.is_mortgaged(deed) and not after.is_mortgaged(deed) and after.owner(deed) != BANK:
            self.issued -= (loan + tenth) * self.scale
        elif after.is_mortgaged(deed) and before.owner(deed) != after.owner(deed) and before.players == after.players:
            self.issued -= tenth * self.scale

    playing = precondition(lambda self: not self.game.ended)

    @playing
    @rule(seat=SEATS, deed=DEEDS, throw=st.integers(2, 12), bid=st.none() | AMOUNTS)
    def land(self, seat, deed, throw, bid):
        player, owner = self.player(seat), self.game.owner(deed)
        if owner == BANK and bid:
            self.do(actions.win_auction, deed, bid, player, from_bank=-bid)
        elif owner == BANK:
            self.do(actions.buy, deed, player, from_bank=-board.price(deed) * self.scale)
        elif owner != player:
            self.do(actions.pay_rent, deed, player, throw)

    @playing
    @rule(deed=DEEDS, action=st.sampled_from([estate.build, estate.sell, estate.mortgage, estate.unmortgage]))
    def manage(self, deed, action):
        if self.game.owner(deed) != BANK:
            self.do(action, deed)

    @playing
    @rule(count=st.integers(5, 25))
    def build_up(self, count):
        for group in self.rng.sample(GROUPS, 4):
            for _ in range(count * (self.game.owner(group[0]) != BANK)):
                if not self.do(estate.build, estate.next_to_build(self.game, group[0]) or group[0]):
                    break

    @playing
    @rule(seat=SEATS, amount=AMOUNTS, what=st.sampled_from(range(8)))
    def draw_a_card(self, seat, amount, what):
        player, amount = self.player(seat), amount * self.scale
        action, values, from_bank = (
            (common.pass_go, (), 200 * self.scale),
            (common.take_pot, (), 0),
            (actions.pay_fine, (self.rng.choice(list(actions.FINES)),), 0),
            (actions.collect, (amount,), amount),
            (actions.transfer, (amount,), -amount),
            (actions.pay_each, (amount,), 0),
            (actions.collect_each, (amount,), 0),
            (actions.repair, (amount, 115), lambda note: -note.amount),
        )[what]
        self.do(action, player, *values, from_bank=from_bank)

    @playing
    @rule(seat=SEATS, count=st.integers(0, 3), amount=st.just(0) | AMOUNTS)
    def trade(self, seat, count, amount):
        one, other = self.player(seat), self.player(seat + 1)
        held = self.game.held_by(one) + self.game.held_by(other)
        self.do(actions.trade, one, other, self.rng.sample(held, min(count, len(held))), amount)

    @rule()
    def look(self):
        assert self.game.winners()[0] == self.game.standings()[0]

    @invariant()
    def the_books_balance(self):
        game = self.game
        assert sum(game.cash) + game.pot == self.issued and min(game.cash) >= 0
        assert game.stock() == (self.houses, self.hotels) and min(game.stock()) >= 0

    @invariant()
    def building_is_even_and_on_whole_groups(self):
        for group in GROUPS:
            heights = [self.game.houses(deed) for deed in group]
            assert max(heights) - min(heights) <= 1
            if any(heights):
                assert len({self.game.owner(deed) for deed in group}) == 1
                assert not any(map(self.game.is_mortgaged, group))


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=40, stateful_step_count=40)


def assert_the_csv_adds_up(one):
    text = export.as_csv(Journal(MemoryFiles.in_image(one.unit.bench.flash.image), "classic"), {})
    first, *rows = csv.DictReader(io.StringIO(text))
    cash = {name: int(first.get(f"{name} cash", 0)) for name in cards.TOKENS} | {"": 0, "bank": 0, "pot": 0}
    for row, following in zip(rows, [*rows[1:], {}], strict=True):
        cash[row["payer"]] -= int(row["amount"] or 0)
        cash[row["payee"]] += int(row["amount"] or 0)
        if following.get("number") != row["number"]:
            assert all(cash[name] == int(row.get(f"{name} cash", 0)) for name in cards.TOKENS), row
    assert cash["pot"] == one.game.pot


@pytest.mark.slow
def test_simulated_players_finish_a_game_whose_csv_and_backup_are_whole(new_unit):
    one, said = new_unit("choose classic rules starting-cash 1000 go-money 100 auction 3 done; press back"), []
    players.play(one.player, 3, random.Random(SEED), said.append)
    assert len(one.game.players) == 1 and said[-1].endswith(" wins")
    assert all(any(word in line for line in said) for word in ("builds", "trade", "mortgaged", "bankrupt"))
    assert_the_csv_adds_up(one)
    assert new_unit(image=restored(backup_of(one))).view.game.state == one.view.game.state


@pytest.mark.parametrize("lobby", ["", HARDEST, "money-only"])
def test_random_input_keeps_every_screen_legible_and_every_state_sound(new_unit, lobby):
    one, rng = new_unit(f"choose classic {lobby}; tap car; tap helicopter; tap boat; press ok"), random.Random(lobby)
    taps = ["car", "helicopter", "boat"] * 3 + [f"deed {deed}" for deed in (1, 2, 21, 22, 23, 27)] + ["event pong"]
    entries = ["pay-each", "collect-each", "transfer", "income-tax", "undo", "history", "standings", "correct"]
    for _ in range(200):
        if rng.random() < 0.1 and not one.game.ended:
            first = f"tap {rng.choice(taps[9:])}" if one.game.deeds else "press down"
            one.run(f"press back; press back; {first}; tap {rng.choice(taps[:3])}")
        elif rng.random() < 0.1 and not one.game.ended:
            one.run("press back; press back; press down")
            if one.view.highlighted == "go":
                one.run("choose " + rng.choice(entries + ["trade", "repairs"] * ("trade" in one.view.menu)))
        button = rng.choice(["ok"] * 4 + list(inputs.BUTTONS))
        if one.view.highlighted not in ("new-game", "cards", "settings", "self-test"):
            one.run(f"tap {rng.choice(taps)}" if rng.random() < 0.6 else f"press {button}")
        else:
            one.run("press back")
    assert one.view.game.entries > 10 and not one.unit.restarts
    assert_the_csv_adds_up(one)
    restored(backup_of(one))
