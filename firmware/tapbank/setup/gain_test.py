"""The part of the self-test that helps to choose the reader's gain."""

from tapbank.drivers import gains, survey
from tapbank.engine.settings import GAIN
from tapbank.inputs import OK, TIMEOUT
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import ANY_TAG, Screen, message, row_baseline
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue
    from tapbank.ui.canvas import Canvas

_TRIES = 40


def _draw(canvas: "Canvas", counts: "dict[str, int]", best: str) -> None:
    labels = dict(GAIN.offered())
    for row, gain in enumerate(gains.LOW_TO_HIGH):
        if gain == best:
            canvas.stamp(icons.ARROW, 0, row_baseline(row) - 8)
        canvas.text(labels[gain], 8, row_baseline(row), NORMAL)
        canvas.place(tr("{0} of {1}", counts[gain], _TRIES), 64, 128, row_baseline(row), NORMAL, 2)


def _wait_for_ok(unit: "Unit", screen: Screen) -> "Dialogue[None]":
    while (yield from unit.ui.ask(screen, 0, ANY_TAG)) != OK:
        pass


def run(unit: "Unit") -> "Dialogue[None]":
    reader, title = unit.parts.reader, tr(GAIN.label)
    request = tr("Lay a card with a sticker on the reader, and leave it there.")
    yield from _wait_for_ok(unit, message(title, request, tr("OK: measure · Back: leave")))
    counts = {}
    for gain in gains.LOW_TO_HIGH:
        while (yield from unit.ui.wait(message(title, tr("Measuring..."), ""), 1, ANY_TAG)) != TIMEOUT:
            pass
        counts[gain] = survey.count_reads(reader, gain, _TRIES)
    if not any(counts.values()):
        advice = tr("No gain reads it. If other stickers fail too, change the reader.")
        yield from _wait_for_ok(unit, message(title, advice, tr("OK: go on")))
        return
    best = gains.best(counts, _TRIES)
    yield from _wait_for_ok(unit, Screen(title, tr("OK: use the best · Back: leave"), _draw, counts, best))
    yield from unit.change_settings(GAIN.changes(best))
