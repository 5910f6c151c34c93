"""A saved money game's receipts."""

from collections.abc import Iterable

from tapbank.engine import family
from tapbank.host_sim import language
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.storage.backups import Saved

EXPORTS = {name: game.as_csv for name, game in GAMES.items() if game.as_csv}


def as_csv(saved: Saved, games: Iterable[str] = EXPORTS) -> str | None:
    """Exports the one of these games that is on, or else the first that is saved. Returns None if none is."""
    journals = [saved.journals[name] for name in games if saved.journals[name].value]
    if not journals:
        return None
    journal = min(journals, key=lambda journal: journal.head.shelved)
    with language.spoken("en", family.names(saved.settings.value)):
        return EXPORTS[journal.game](journal, saved.settings.value)
