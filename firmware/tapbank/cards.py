"""Every card has a number, which is stored in flash. The bank cards come first; a game's manifest numbers its own."""

TOKENS = ("car", "helicopter", "boat", "jet", "cat", "dog", "hat", "duck")
BOXED_TOKENS = 4
LIMIT = 0x4000  # The stored format has 14 bits for a card's number.


def is_card(given: int) -> bool:
    return 0 <= given < LIMIT


def is_bank(given: int) -> bool:
    return 0 <= given < len(TOKENS)


def is_random_uid(uid: bytes) -> bool:
    """Phones and payment cards make up a new UID each time."""
    return len(uid) == 4 and uid[0] == 0x08
