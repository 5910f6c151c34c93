"""The 22 streets, which have the same numbers, colours and cards in every money game."""

STREETS = range(1, 23)
GROUP_NAMES = ("brown", "light-blue", "pink", "orange", "red", "yellow", "green", "dark-blue")
GROUPS = ((1, 2), (3, 4, 5), (6, 7, 8), (9, 10, 11), (12, 13, 14), (15, 16, 17), (18, 19, 20), (21, 22))
DEED_CARDS = range(8, 30)  # These numbers are stored in flash.


def group_of(deed: int) -> int:
    group = 0
    while deed not in GROUPS[group]:
        group += 1
    return group


def deed_number(card: int) -> int:
    return card - DEED_CARDS[0] + 1


def deed_card(number: int) -> int:
    return DEED_CARDS[0] + number - 1
