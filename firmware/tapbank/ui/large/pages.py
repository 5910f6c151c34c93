"""Lays a screen out on pages, with the amount and the next step first. No button is free, so time turns the pages."""

from tapbank.clock import ticks_diff, ticks_ms
from tapbank.ui.large.font import LARGE
from tapbank.ui.large.word_catcher import WordCatcher
from tapbank.ui.measure import width, wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.ui.canvas import Canvas
    from tapbank.ui.screen import Screen

_BASELINES = (10, 23, 36, 48, 61)
_LINES = len(_BASELINES)
_ROOM = 124  # The rest of the width is for the mark that shows the page.
_TITLE, _HINT = 9, 62  # The title and the hint have these baselines on a screen of the usual size.
_FIRST_PAGE_MS = 4000
_LATER_PAGE_MS, _PER_LINE_MS = 1000, 600


def _lines(text: str) -> "list[str]":
    if "\n" not in text and width(text, LARGE) <= _ROOM:
        return [text]
    lines = []
    for line in wrap(text.replace(" · ", "\n"), LARGE, _ROOM):
        while width(line, LARGE) > _ROOM:  # A word that is wider than the screen is hyphenated.
            length = len(line) * (_ROOM - 16) // width(line, LARGE)
            while width(line[:length] + "-", LARGE) > _ROOM:  # The word's wide letters came first.
                length -= 1
            lines.append(line[:length] + "-")
            line = line[length:]
        lines.append(line)
    return lines


def _unfinished(line: str) -> str:
    while width(line + "...", LARGE) > _ROOM:
        line = line[:-1]
    return line + "..."


def _rows(words: "list[tuple[int, int, str]]") -> "list[list[str]]":
    """Returns each row of the screen as lines of large text. Words that stood side by side stay so where they fit."""
    rows: "list[list[str]]" = []
    last = None
    for baseline, _, text in sorted(words):
        if baseline != last:
            rows.append(_lines(text))
        elif width(rows[-1][-1] + " " + text, LARGE) <= _ROOM:
            rows[-1][-1] += " " + text
        else:
            rows[-1] += _lines(text)
        last = baseline
    return rows


def _joined(rows: "list[list[str]]") -> "list[str]":
    return [line for row in rows for line in row]


def _in_pages(rows: "list[list[str]]", first_room: int = _LINES) -> "list[list[str]]":
    """Deals rows out to pages. A row is split only if it is longer than a page, or would leave the title alone."""
    pages: "list[list[str]]" = []
    room = 0
    for row in rows:
        for at, line in enumerate(row):
            if not room or (not at and len(row) > room and pages != rows[:1]):
                room = _LINES if pages else max(1, first_room)
                pages.append([])
            pages[-1].append(line)
            room -= 1
    return pages


class Pages:
    def __init__(self, canvas: "Canvas") -> None:
        self.catcher = WordCatcher(canvas.frame)
        self._canvas = canvas
        self._count = 1
        self._shown = "", ""
        self.start()

    def start(self) -> None:
        self._page, self._since, self._ms = 0, ticks_ms(), _FIRST_PAGE_MS

    def turn(self) -> bool:
        """Turns the page if its time is up, and returns whether it did."""
        due = self._count > 1 and ticks_diff(ticks_ms(), self._since) >= self._ms
        if due:
            self._page, self._since = self._page + 1, ticks_ms()
        return due

    def lay_out(self, screen: "Screen", in_menu: bool, moving: bool) -> None:
        """Draws the current page of a screen that has just been drawn on `catcher`."""
        words, (top, bottom) = self.catcher.words, self.catcher.band
        above = max(top, _TITLE if screen.title else 0)
        head = _joined(_rows([word for word in words if word[0] <= above]))
        body = [word for word in words if above < word[0] < _HINT and word[2] != screen.lead]
        steps = [screen.lead] if screen.lead else []
        steps += [part for word in sorted(words) if word[0] >= _HINT for part in word[2].split(" · ")]
        foot = [_lines(step) for step in steps]
        if (screen.title, screen.hint) != self._shown:  # Time alone can bring a new screen, and that starts afresh too.
            self._shown = screen.title, screen.hint
            self.start()
        if bottom:
            self._around_picture(head, _rows(body), _joined(foot), moving)
        elif in_menu and screen.title:
            self._menu(head, [_lines(word[2]) for word in sorted(body)], foot[0])
        else:
            self._words_alone(head, _rows(body), foot)
        if screen.urgent and not self._page:
            self._invert(0, 1)
        if self._count > 1:
            self._canvas.fill_rect(127, 64 * self._page // self._count, 1, 64 // self._count, 1)

    def _choose(self, pages: "list[list[str]]") -> "list[str]":
        self._count = len(pages) or 1
        self._page %= self._count
        lines = pages[self._page] if pages else []
        self._ms = _LATER_PAGE_MS + _PER_LINE_MS * len(lines) if self._page else _FIRST_PAGE_MS
        return lines

    def _write(self, lines: "list[str]", first: int) -> None:
        for at, line in enumerate(lines):
            self._canvas.place(line, 0, _ROOM + 1, _BASELINES[first + at], LARGE, 1)

    def _alone(self, lines: "list[str]") -> None:
        self._canvas.clear()
        self._write(lines, (_LINES - len(lines)) // 2)

    def _invert(self, first: int, count: int) -> None:
        canvas, top = self._canvas, _BASELINES[first] - 10
        texts = [text for text in canvas.texts if top < text[3] <= _BASELINES[first + count - 1]]
        canvas.fill_rect(0, top, _ROOM + 1, 13 * count, 1)
        for text in texts:
            canvas.texts.remove(text)
            canvas.text(text[0], text[1], text[3], LARGE)

    def _around_picture(self, head: "list[str]", body: "list[list[str]]", foot: "list[str]", moving: bool) -> None:
        canvas, (top, bottom) = self._canvas, self.catcher.band
        shown_head = head[:1] if top > _TITLE else []
        rest = ([head] if head != shown_head else []) + body
        if moving:  # there is no time for a second page
            room, pages = 2, [(foot or _joined(rest))[:2]]
        elif bottom > _BASELINES[2] + 1:  # a large picture stays, and the line under it changes
            room, pages = 1, [[line] for line in foot + _joined(rest)]
        else:
            room, pages = 2, [foot[:2]] + _in_pages(rest + [foot[2:]])
        lines = self._choose(pages)
        if self._page and len(lines) > room:  # A shorter page keeps the picture, so that the amount stays in sight.
            self._alone(lines)
            return
        canvas.texts = self.catcher.texts
        cut = min(bottom, _BASELINES[-len(lines)] - 11) if lines else bottom
        canvas.fill_rect(0, 0, 128, top, 0)
        canvas.fill_rect(0, cut, 128, 64 - cut, 0)
        if head != shown_head:  # "Helicopter wins" is not all that "Helicopter wins the auction" says
            shown_head = [_unfinished(line) for line in shown_head]
        self._write(shown_head, 0)
        self._write(lines, _LINES - len(lines))

    def _menu(self, head: "list[str]", entries: "list[list[str]]", foot: "list[str]") -> None:
        """Draws as many of a menu's entries as fit, and highlights the first."""
        self._choose([])
        lines = head if len(head) + len(entries[0]) + len(foot) <= _LINES else []
        first = len(lines)
        for entry in entries:
            if len(lines) + len(entry) + len(foot) > _LINES:
                break
            lines = lines + entry
        self._canvas.clear()
        self._write(lines, 0)
        self._write(foot, _LINES - len(foot))
        self._invert(first, len(entries[0]))

    def _words_alone(self, head: "list[str]", body: "list[list[str]]", foot: "list[list[str]]") -> None:
        kept = len(foot) if len(head + _joined(body + foot)) <= _LINES else 1
        steps = _joined(foot[:kept])
        pages = _in_pages([head] + body + foot[kept:], _LINES - len(steps))
        if len(pages) > 1 and all(line in _joined(foot) for line in pages[-1]):  # "Back: no" means nothing by itself.
            pages[-1] = (head + _joined(foot))[-_LINES:]
        lines = self._choose(pages)
        if self._page or not (head or steps):
            self._alone(lines)
        else:
            self._canvas.clear()
            self._write(lines, 0)
            self._write(steps, _LINES - len(steps))
