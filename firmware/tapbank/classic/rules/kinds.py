"""The game's own kinds of transaction, a row each. Their numbers are stored."""

from tapbank.money.rules import common
from tapbank.money.rules.transactions import COLLECTS, LIST_FIRST, NO_MONEY, ON_A_DEED, PAYS, TO_THE_POT, Kind
from tapbank.ui import sounds

BY_THE_OWNER = 64  # A kind with this trait changes the level of the note's deed.
A_FEE = 128  # By a house rule the money goes to the pot.

KINDS = [
    NO_RENT := Kind(32, "no-rent", "No rent", NO_MONEY, ON_A_DEED, "The deed is mortgaged."),
    BUILD := Kind(33, "build", "{0} builds", PAYS, BY_THE_OWNER, tune=sounds.BOUGHT),
    SELL := Kind(34, "sell", "{0} sells", COLLECTS, BY_THE_OWNER),
    MORTGAGE := Kind(35, "mortgage", "{0} mortgages", COLLECTS, BY_THE_OWNER),
    UNMORTGAGE := Kind(36, "unmortgage", "{0} lifts a mortgage", PAYS, BY_THE_OWNER),
    INCOME_TAX := Kind(37, "income-tax", "{0} pays income tax", PAYS, TO_THE_POT),
    SUPER_TAX := Kind(38, "super-tax", "{0} pays super tax", PAYS, TO_THE_POT),
    JAIL_FINE := Kind(39, "jail-fine", "{0} pays the jail fine", PAYS, TO_THE_POT),
    PAY := Kind(40, "pay", "{0} pays the bank", PAYS, A_FEE),
    COLLECT := Kind(41, "collect", "{0} collects", COLLECTS),
    PAY_EACH := Kind(42, "pay-each", "{0} pays each player", PAYS),
    COLLECT_EACH := Kind(43, "collect-each", "Each player pays {0}", COLLECTS),
    REPAIRS := Kind(44, "repairs", "{0} pays for repairs", PAYS, A_FEE),
    TRADE := Kind(45, "trade", "{0} and {1} trade", NO_MONEY, LIST_FIRST),
    TRADE_WITH_CASH := Kind(46, "trade", "{0} and {1} trade", PAYS),
] + common.KINDS
TRADES = (TRADE, TRADE_WITH_CASH)
