"""A game's older entries: numbered batches, ten to a file, which is about one flash block."""

from tapbank.store import frames
from tapbank.store.entries import BATCH, unpack_entries

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files
    from tapbank.store.head import Head
    from tapbank.typed import Callable, Container, Iterator, Sequence

PER_FILE = 10


class Archive:
    _cached: "tuple[str, int]"  # This names the file and the number of the batch in `_body`.
    _body: "list[bytes]"

    def __init__(self, files: "Files", game: str, report: "Callable[[str], None]") -> None:
        self._files = files
        self._game = game
        self._report = report
        self._damaged: "list[str]" = []
        self.close()

    def _name(self, head: "Head", number: int) -> str:
        return "history/%s-%d-%d" % (self._game, head.generation, number // PER_FILE)

    def _batches(self, name: str, wanted: "Sequence[int]", keep_bodies: bool) -> "dict[int, list[bytes]]":
        """Reads the wanted batches one by one, since a Pico W has no room for a file. Damaged batches are left out."""
        found, pieces = {}, self._files.pieces(name)
        try:
            for number, body in frames.each(pieces):
                if number in wanted:
                    found[number] = body if keep_bodies else []
                if len(found) == len(wanted):
                    break
            pieces.close()
        except OSError:
            pass
        return found

    def read(self, head: "Head", number: int) -> "tuple[bytes, list[bytes]] | None":
        name = self._name(head, number)
        if self._cached != (name, number):
            self._cached, self._body = (name, number), self._batches(name, (number,), True).get(number, [])
        try:
            state, entries = unpack_entries(self._body)
            if len(entries) == BATCH:
                return state, entries
        except ValueError:
            pass
        self._note_damage(name)
        return None

    def _note_damage(self, name: str) -> bool:
        """Reports a damaged file once. Returns whether this is the first time."""
        if name in self._damaged:
            return False
        self._damaged.append(name)
        self._report(name)
        return True

    def append(self, head: "Head", body: "list[bytes]") -> bool:
        """Writes batch `head.archived` over any later ones. Returns False if the file must first be kept as damaged."""
        number = head.archived
        name = self._name(head, number)
        wanted = range(max(number - number % PER_FILE, head.oldest), number)
        found = self._batches(name, wanted, False)
        if len(found) < len(wanted) and self._note_damage(name):
            return False
        self._files.write_pieces(name, self._frames(name, found, number, body))
        self.close()
        return True

    def _frames(self, name: str, kept: "Container[int]", last: int, last_body: "list[bytes]") -> "Iterator[bytes]":
        for number, body in frames.each(self._files.pieces(name) if kept else ()):
            if number in kept:
                yield from frames.in_pieces(number, body)
        yield from frames.in_pieces(last, last_body)

    def close(self) -> None:
        """Frees the batch that was last read."""
        self._cached, self._body = ("", 0), []
