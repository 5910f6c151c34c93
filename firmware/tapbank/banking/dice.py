"""The only chance in the banking game."""

import random


def roll() -> "tuple[int, int]":
    return 1 + below(6), 1 + below(6)


def below(limit: int) -> int:
    return random.randrange(limit)
