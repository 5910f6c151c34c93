"""The family's names for the bank cards: those that a unit has, and `--name car=Åse`."""

from collections.abc import Iterable, Sequence

from tapbank import cards
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import names as unit_names


def by_token(given: Iterable[str], stored: Sequence[str] = ()) -> list[str]:
    """Returns a name for each token, or "" where a card has none. A given name replaces a stored name."""
    names: dict[str, str] = {}
    for pair in given:
        token, equals, name = pair.partition("=")
        token, where = token.strip().lower(), f"--name {pair[:40]!r}"
        if not equals or token not in cards.TOKENS:
            raise UserError(f"{where}: write CARD=NAME, where the card is one of {', '.join(cards.TOKENS)}")
        if token in names:
            raise UserError(f"{where}: {token} is named twice")
        try:
            names[token] = unit_names.checked(name)
        except ValueError as error:
            raise UserError(f"{where}: {error}") from None
    names = dict(zip(cards.TOKENS, stored, strict=False)) | names
    return [names.get(token, "") for token in cards.TOKENS]
