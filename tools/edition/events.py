"""The rows that rename an Event: `event boom-town` where a deed has its number, and the title where it has its name."""

import difflib
import re

from tapbank.banking.rules.cards import EVENTS
from tapbank.tools.edition.cells import plain, quoted
from tapbank.tools.edition.sheets import Fault

_WORD = "(?:event|hendelse)"


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


_BY_ID = {_bare(row[0]): event for event, row in enumerate(EVENTS)}


def is_heading(cell: object) -> bool:
    return bool(re.fullmatch(_WORD, _bare(plain(cell))))


def named_by(cell: object) -> int | None:
    """Returns the index in EVENTS of the Event that a cell names, or None, since a note may stand in that column."""
    text = _bare(plain(cell)[:60])
    given = re.sub(f"^{_WORD}", "", text)
    if given not in _BY_ID and given != text and (near := difflib.get_close_matches(given, _BY_ID, 1, 0.8)):
        raise Fault(f"there is no {quoted(cell)}. Did you mean 'event {EVENTS[_BY_ID[near[0]]][0]}'?")
    return _BY_ID.get(given)
