"""Runs dialogues within the Pico's 8 KB of stack, of which each `yield from` on the way takes 200 bytes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Any, Dialogue, T


def apart(dialogue: "Dialogue[T]") -> "Dialogue[T]":
    """`yield from apart(dialogue)` is `yield from dialogue`, with its callers off the stack meanwhile."""
    result: "Any" = yield dialogue
    return result  # type: ignore[no-any-return]


class Dialogues:
    def __init__(self, outermost: "Dialogue[None]") -> None:
        self._open: "list[Any]" = [outermost]

    def send(self, given: object) -> None:
        """Returns when the innermost waits for an input. The first to send is None."""
        error = None
        while True:
            try:
                inner = self._open[-1].throw(error) if error else self._open[-1].send(given)
                if inner is None:
                    return
                self._open.append(inner)
                given = error = None
            except StopIteration as done:
                self._open.pop()
                given, error = done.value, None
            except Exception as raised:
                self._open.pop()
                if not self._open:
                    raise
                error = raised
