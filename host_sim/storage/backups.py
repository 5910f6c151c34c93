"""Turns a unit's data into one JSON file, and back. docs/developing/reference.md describes the format."""

import collections
import hashlib
import json
import re
from typing import Any

from tapbank import VERSION
from tapbank.app.games import BOX, SETTINGS
from tapbank.engine.settings import LANGUAGE
from tapbank.host_sim import decoding
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.storage import backup_family
from tapbank.host_sim.storage.data import MemoryFiles
from tapbank.store import crash_log, earlier, frames
from tapbank.store.earlier import EarlierGames
from tapbank.store.entries import BATCH, note_of, pack_entries, state_before, unpack_entries
from tapbank.store.head import Head
from tapbank.store.journal import HISTORY_LIMIT, Journal
from tapbank.store.pair import Pair
from tapbank.store.settings import Settings
from tapbank.store.tags import MOST_OF_A_CARD, UID_LENGTHS, Tags, pack_tags
from tapbank.ui import lang

LARGEST_BACKUP = 5_000_000
MARK = "tapbank backup"
_MOST_ENTRIES = HISTORY_LIMIT + 20 * BATCH
_CARDS = {BOX.script_name(card): card for card in BOX.numbers()}
_SETTINGS = {setting.name: setting for setting in SETTINGS}
_MARKS = [mark for setting in SETTINGS for mark in setting.marks]


class Saved:
    """Opens everything in a data folder, and refuses data of a newer format."""

    def __init__(self, files: MemoryFiles) -> None:
        self.files = files
        self.tags, self.settings = Tags(files), Settings(files)
        self.journals = {game: Journal(files, game) for game in GAMES}
        self._pairs: list[Pair[Any]] = [self.tags, self.settings, *self.journals.values()]
        if any(pair.newer for pair in self._pairs) or any(card not in BOX for card in self.tags.cards().values()):
            raise UserError("the unit's data was saved by a newer Tapbank, and is left untouched: update this tool")

    def games(self, game: str) -> list[Journal]:
        """Returns a journal for each saved game of this kind, the latest first."""
        journal = self.journals[game]
        found = [journal] if journal.value else []
        for generation in (others := EarlierGames(journal)).waiting():
            if head := others.head(generation):
                found.append(other := Journal(self.files, game))
                other.value, other.damaged = head, journal.damaged
        return found

    def damaged(self) -> list[str]:
        return [name for pair in self._pairs for name in pair.damaged]


def checksum(games: Any) -> str:
    return hashlib.sha256(json.dumps(games, sort_keys=True).encode()).hexdigest()


def _game_as_json(saved: Saved, journal: Journal, is_earlier: bool = False) -> dict[str, Any]:
    """Describes one saved game. An earlier game gets no receipts, which keeps the file within its limit."""
    head = journal.head
    first, entries = head.archived, list(head.tail)
    while first > head.oldest and (batch := journal.batch(first - 1)):
        first, entries = first - 1, batch[1] + entries
    told = {}
    if (ledger := GAMES[journal.game].ledger) and not is_earlier:
        names = ledger.names(head, saved.settings.value)
        told = {
            index: " · ".join(ledger.receipt(entry, head.setup, names).lines()) for index, entry in journal.entries()
        }
    history = [
        {"receipt": told[index], "bytes": entry.hex()} if index in told else {"bytes": entry.hex()}
        for index, entry in enumerate(entries, first * BATCH)
    ]
    return {
        "open": not head.shelved,
        "now": GAMES[journal.game].saved.describe(head.state),
        "state": head.state.hex(),
        "setup": head.setup.hex(),
        "seconds": head.seconds,
        "corrections": head.corrections,
        "only set up": head.only_set_up,
        "first entry": first * BATCH,
        "history": [entry.hex() for entry in entries] if is_earlier else history,
    }


def dump(saved: Saved) -> bytes:
    games = {}
    for game in saved.journals:
        if journals := saved.games(game):
            older = [_game_as_json(saved, journal, is_earlier=True) for journal in journals[1:]]
            games[game] = _game_as_json(saved, journals[0]) | {"earlier": older}
            games[game]["counted"] = backup_family.counted(saved.settings.value, journals[0])
            games[game] |= backup_family.last_set_up(saved.settings.value, game)
    settings = saved.settings.value
    learned: dict[str, list[str]] = {}
    for card, uid in sorted((card, uid) for uid, card in saved.tags.cards().items()):
        learned.setdefault(BOX.script_name(card), []).append(uid.hex().upper())
    document = {
        MARK: frames.FORMAT,
        "made by": VERSION,
        "cards": {name: " ".join(uids) for name, uids in learned.items()},
        "settings": {name: word for name, word in settings.items() if not _fault_of(name, word)},
        **backup_family.dump(settings),
        "games": games,
        "games checksum": checksum(games),
        "crash log": (saved.files.read(crash_log.NAME) or b"").decode(errors="replace").splitlines(),
    }
    return json.dumps(document, indent=1, ensure_ascii=False).encode() + b"\n"


def _field(holder: Any, key: str, kind: type) -> Any:
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(f"'{key}' is missing")
    if type(holder[key]) is not kind:
        raise ValueError(f"'{key}' holds the wrong kind of value")
    return holder[key]


def _tags(learned: dict[str, Any]) -> dict[bytes, int]:
    tags: dict[bytes, int] = {}
    for name in learned:
        texts = _field(learned, name, str).split(" ")
        if name not in _CARDS:
            raise ValueError(f"there is no card {name[:40]!r}")
        if len(texts) > MOST_OF_A_CARD:
            raise ValueError(f"{name} has more than {MOST_OF_A_CARD} UIDs")
        for text in texts:
            if not re.fullmatch("[0-9a-fA-F]*", text) or len(text) / 2 not in UID_LENGTHS:
                raise ValueError(f"the UID of {name} is not 4, 7 or 10 bytes in hex")
            if (uid := bytes.fromhex(text)) in tags:
                raise ValueError(f"{name} and {BOX.script_name(tags[uid])} have the same UID")
            tags[uid] = _CARDS[name]
    return tags


def _fault_of(name: str, word: str) -> str:
    """Says why a backup cannot hold this among its settings, or returns nothing if it can."""
    if name in _SETTINGS:
        valid = lang.codes() if name == LANGUAGE.name else list(dict(_SETTINGS[name].choices))
        return "" if word in valid else f"the setting {name} cannot be {word[:40]!r}: it is one of {', '.join(valid)}"
    if name not in _MARKS:
        return f"there is no setting {name[:40]!r}"
    return "" if re.fullmatch("[a-z0-9][a-z0-9_]{0,15}|", word) else f"the setting {name} cannot be {word[:40]!r}"


def _settings(settings: dict[str, Any]) -> dict[str, str]:
    for name in settings:
        if fault := _fault_of(name, _field(settings, name, str)):
            raise ValueError(fault)
    return settings


def _head(game: str, stored: Any, generation: int) -> Head:
    head = Head(generation, bytes.fromhex(_field(stored, "state", str)), bytes.fromhex(_field(stored, "setup", str)))
    head.shelved = not _field(stored, "open", bool)
    head.seconds, first = _field(stored, "seconds", int), _field(stored, "first entry", int)
    history = _field(stored, "history", list)
    head.corrections = _field({"corrections": 0} | stored, "corrections", int)  # format 1 does not count corrections
    head.only_set_up = _field({"only set up": False} | stored, "only set up", bool)  # It came with format 3.
    if not 0 <= head.corrections < 2**30:
        raise ValueError("its counts are out of range")
    if not (0 <= head.seconds < 2**30 and 0 <= first < 2**30 and first % BATCH == 0 and len(history) <= _MOST_ENTRIES):
        raise ValueError("its counts are out of range")
    head.oldest = head.archived = first // BATCH
    head.tail = [bytes.fromhex(entry if isinstance(entry, str) else _field(entry, "bytes", str)) for entry in history]
    state = head.state
    for entry in reversed(head.tail):
        if unpack_entries(pack_entries(state, [entry]))[1] != [entry]:
            raise ValueError("an entry of its history is broken")
        GAMES[game].saved.check(state, note_of(entry))
        state = state_before(entry, state)
    GAMES[game].saved.check_start(head, state)
    return head


def _heads(game: str, stored: Any) -> list[Head]:
    """Returns the checked heads of a backup's games of one kind, the oldest first."""
    last = _head(game, stored, 0)
    older = _field({"earlier": []} | stored, "earlier", list)
    if len(older) > earlier.KEPT:
        raise ValueError(f"it has more than {earlier.KEPT} earlier games")
    return [*reversed([_head(game, one, at) for at, one in enumerate(older, 1)]), last]


def _archive(journal: Journal) -> None:
    """Moves a long history into the archive. `Journal.tidy` would walk the whole history again for each batch."""
    head = journal.head
    states = [head.state]  # by the number of entries that follow each
    for entry in reversed(head.tail):
        states.append(state_before(entry, states[-1]))
    while len(head.tail) > BATCH:
        batch, head.tail = head.tail[:BATCH], head.tail[BATCH:]
        journal.archive.append(head, pack_entries(states[len(head.tail)], batch))
        head.archived += 1
        head.oldest = max(head.oldest, head.archived - HISTORY_LIMIT // BATCH)


def _write(document: Any, files: MemoryFiles) -> None:
    tags, settings = _tags(_field(document, "cards", dict)), _settings(_field(document, "settings", dict))
    games = _field(document, "games", dict)
    if _field(document, "games checksum", str) != checksum(games):
        raise ValueError("its games have changed since it was written")
    pairs: list[tuple[Pair[Any], Any]] = [(Tags(files), pack_tags(tags)), (Settings(files), settings)]
    for game, stored in games.items():
        if game not in GAMES:
            raise ValueError(f"this version has no game {game[:40]!r}")
        try:
            journal = Journal(files, game)
            pairs += [(journal, head) for head in _heads(game, stored)]
        except ValueError as error:
            raise ValueError(f"the {game} game: {error}") from None
    settings |= backup_family.load(document)
    for pair, value in pairs:
        if isinstance(pair, Journal):
            (others := EarlierGames(pair)).leave(earlier.WAITS)
            others.put_aside(value)
        pair.value = value
        if isinstance(pair, Journal):
            _archive(pair)
        while pair.tidy():
            pass
        pair.write(value)
        pair.write(value)


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a key that stands twice, where `json` would silently keep the last value."""
    for key, count in collections.Counter(key for key, _ in pairs).items():
        if count > 1:
            raise UserError(f"{key[:40]!r} is named twice")
    return dict(pairs)


def load(data: bytes, name: str) -> MemoryFiles:
    """Returns the data folder that a backup describes. Raises UserError if any part of the backup is wrong."""
    files = MemoryFiles()
    try:
        document = json.loads(decoding.decode(data)[0], object_pairs_hook=_each_key_once)
    except UserError as error:
        raise UserError(f"{name}: cannot be restored: {error}") from None
    except json.JSONDecodeError as error:
        raise UserError(f"{name}:{error.lineno}: not a whole backup: cut off, or not JSON ({error.msg})") from None
    except (ValueError, RecursionError):
        raise UserError(f"{name}: not a backup: it is not JSON text") from None
    if not isinstance(document, dict) or type(document.get(MARK)) is not int or document[MARK] < 1:
        raise UserError(f"{name}: JSON, but not a Tapbank backup")
    if document[MARK] > frames.FORMAT:
        raise UserError(f"{name}: written by a newer Tapbank: update this tool to restore it")
    try:
        _write(document, files)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{name}: cannot be restored: {error}") from None
    return files
