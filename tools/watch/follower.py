"""One connection to a unit: what to ask next, and what the answers, or the lack of them, mean."""

from tapbank import VERSION
from tapbank.host_sim.language import Saying
from tapbank.host_sim.web.ledger import LATEST
from tapbank.tools.watch import replies
from tapbank.tools.watch.mirror import Mirror, OutOfStep
from tapbank.tools.watch.replies import Replies, Reply

POLL_S = 0.03
_AGAIN_S = 1.0
_PATIENCE_S = 3.0
_NEWS_S = 8.0
# Firmware that does not listen keeps every byte, and once it holds 511, Ctrl-C no longer reaches it.
_EAGER_TRIES, _SLOW_S, _MOST_TRIES = 40, 10.0, 100
_LONGEST_START = 20_000  # bytes that may come before the first whole reply is plainly overdue

_UPDATE = Saying("Stop this command, and run `tapbank flash`.")
_RESTARTED = Saying("The unit has restarted.")
_SILENT = Saying("The unit has stopped answering. If that lasts, plug it in again.")
_NEVER_ANSWERED = Saying("The unit does not answer. Its firmware may be too old to be watched. {0}", _UPDATE)
_AT_THE_REPL = Saying("Tapbank is not running on the Pico. Plug it in again, or install it with `tapbank flash`.")
_RUBBISH = Saying("What comes from the port is not from a Tapbank unit. Check that it is the right port.")
NO_ROOM = Saying(
    "The unit has too little memory to be watched, and plays on. Our UF2 gives it more: "
    "run `tapbank backup unit.json`, and then `tapbank uf2 --board pico-w --backup unit.json`."
)
UNREADABLE = Saying("The unit's game cannot be read. Its firmware may differ from this Tapbank's. {0}", _UPDATE)


class Follower:
    """It does no input or output, and is told the time in seconds. `mirror` is None until it is in step."""

    def __init__(self, now: float) -> None:
        self.mirror: Mirror | None = None
        self.news = 0  # counts the replies that told something
        self._replies = Replies()
        self._due = self._heard_at = now
        self._news_ends = 0.0
        self._tries = self._noise = 0
        self._answered = False
        self._fault = ""

    def request(self, now: float) -> bytes:
        """What to send now, if anything."""
        unheard = 0 if self._answered else self._tries
        if now < self._due or unheard >= _MOST_TRIES:
            return b""
        self._tries += 1
        self._due = now + (_AGAIN_S if unheard < _EAGER_TRIES else _SLOW_S)
        if self.mirror is None:
            return replies.ALL
        return replies.BATCH if self.mirror.lacks() else replies.CHANGES

    def pause(self, now: float) -> float:
        """How long there is nothing to do, not even to listen."""
        return 0 if self._tries else min(POLL_S, max(0, self._due - now))

    def hear(self, data: bytes, now: float) -> None:
        if data.endswith(replies.NO_ROOM):
            self._replies, self._heard_at, self._tries, self._answered = Replies(), now, 0, True
            self.give_up(NO_ROOM)
            return
        for line in self._replies.feed(data):
            if isinstance(line, bytes):
                self._hear_noise(line)
            else:
                self._hear_reply(line, now)
        start = self._replies.unfinished
        if start.startswith(b">>>"):
            self.give_up(_AT_THE_REPL)
        elif data and start.startswith(b'["') and len(start) + self._noise < _LONGEST_START:
            self._heard_at, self._due = now, max(self._due, now + _AGAIN_S)  # a long reply is on its way

    def give_up(self, reason: str) -> None:
        """Until a reply with everything comes."""
        self.mirror, self._fault = None, reason
        self._due = max(self._due, self._heard_at + _PATIENCE_S)

    def _hear_noise(self, line: bytes) -> None:
        if line.startswith(b"Tapbank"):  # the firmware's own words, such as that it has no screen
            return
        self._noise += len(line)
        if b'["' in line or b"=" in line:  # a piece of a reply, where a traceback would do no harm
            self.mirror = None
        if line.startswith(b">>>"):
            self._fault = _AT_THE_REPL

    def _hear_reply(self, reply: Reply, now: float) -> None:
        told = dict(reply)
        if self.mirror is None and "version" not in told:  # it answers an earlier request, or another host's
            self._due = min(self._due, now + POLL_S)
            return
        self._heard_at, self._tries, self._noise, self._answered = now, 0, 0, True
        self._due = now + POLL_S
        if "version" in told:
            if told["version"] != VERSION:
                theirs = f"{told['version']!s:.20}"
                self.give_up(Saying("The unit has Tapbank {0}, and this is {1}. {2}", theirs, VERSION, _UPDATE))
                return
            self.mirror, self._fault = Mirror(), ""
            if told.get("restart"):
                self._news_ends = now + _NEWS_S
        if self.mirror and reply:
            self.news += 1
            try:
                self.mirror.apply(reply)
                self.mirror.view()
            except OutOfStep:
                self.mirror = None
            except (LookupError, TypeError, ValueError):
                self.give_up(UNREADABLE)
            if self.mirror and self.mirror.lacks():
                self._due = now

    def status(self, now: float) -> tuple[bool, str] | None:
        """Whether the mirror is up to date, and a sentence for the user. None while it is too soon to tell."""
        if self._fault:
            return False, self._fault
        if now - self._heard_at > _PATIENCE_S:
            start = self._replies.unfinished
            if self._noise or not b'["'.startswith(start[:2]) or len(start) >= _LONGEST_START:
                return False, _RUBBISH
            return False, _SILENT if self._answered else _NEVER_ANSWERED
        if self.mirror is None or self.mirror.lacks(self.mirror.count() - LATEST - 1):
            return None
        return True, _RESTARTED if now < self._news_ends else ""
