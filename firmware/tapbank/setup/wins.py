"""Shows how many games each bank card has played and won."""

from tapbank import cards
from tapbank.engine.scores import wins
from tapbank.inputs import UP
from tapbank.ui import icons
from tapbank.ui.fonts import NORMAL
from tapbank.ui.screen import ROWS, Screen, row_baseline
from tapbank.ui.text import token_name, tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.engine.unit import Unit
    from tapbank.typed import Dialogue
    from tapbank.ui.canvas import Canvas


def _draw(canvas: "Canvas", tokens: "list[int]", counts: "list[int]") -> None:
    if not tokens:
        canvas.paragraph(tr("No game has been finished yet."))
    for row, token in enumerate(tokens):
        baseline = row_baseline(row)
        canvas.stamp(icons.SMALL_TOKENS[token], 0, baseline - 8)
        score = tr("{0} of {1}", counts[2 * token + 1], counts[2 * token])
        canvas.place(token_name(token), 15, canvas.place(score, 64, 128, baseline, NORMAL, 2) - 3, baseline, NORMAL, 0)


def run(unit: "Unit") -> "Dialogue[None]":
    counts = wins(unit.storage.settings.value)
    scores = [(-counts[2 * token + 1], counts[2 * token], token) for token in range(len(cards.TOKENS))]
    ranked = [token for _, played, token in sorted(scores) if played]
    page, pages = 0, max(1, (len(ranked) + ROWS - 1) // ROWS)
    while page < pages:
        hint = tr("OK: more ({0} of {1})", page + 1, pages) if page + 1 < pages else tr("Back: leave")
        given = yield from unit.ui.ask(Screen(tr("Games won"), hint, _draw, ranked[page * ROWS :][:ROWS], counts))
        if cards.is_card(given):
            unit.ui.pass_on(given)
            return
        page = max(0, page - 1) if given == UP else page + 1
