"""The family's names for the bank cards, from `--name car=Åse`."""

import unicodedata
from collections.abc import Iterable

from tapbank import cards
from tapbank.host_sim.errors import UserError
from tapbank.ui import measure

LONGEST = 8


def by_token(given: Iterable[str]) -> list[str]:
    """With "" for a card that is not named."""
    names: dict[str, str] = {}
    for pair in given:
        token, equals, name = (part.strip() for part in unicodedata.normalize("NFC", pair).partition("="))
        token, where = token.lower(), f"--name {pair[:40]!r}"
        if not equals or token not in cards.TOKENS:
            raise UserError(f"{where}: write CARD=NAME, where the card is one of {', '.join(cards.TOKENS)}")
        if token in names:
            raise UserError(f"{where}: {token} is named twice")
        if len(name) > LONGEST:
            raise UserError(f"{where}: a name has {LONGEST} letters at most")
        if strange := [letter for letter in name if not measure.can_draw(letter)]:
            raise UserError(f"{where}: a bank card's name cannot have {strange[0]!r}. It takes ASCII and À to ÿ")
        names[token] = name
    return [names.get(token, "") for token in cards.TOKENS]
