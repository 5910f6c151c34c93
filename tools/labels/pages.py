"""All the cards on sheets of paper, with cut marks."""

from collections.abc import Callable
from functools import partial

from fpdf import FPDF

from tapbank import cards
from tapbank.banking.rules import board
from tapbank.banking.rules.cards import EVENTS
from tapbank.host_sim.errors import UserError
from tapbank.tools.edition.model import Edition
from tapbank.tools.labels import designs
from tapbank.tools.labels.card import HEIGHT, WIDTH, Card

PAPERS = ("a4", "letter")
ACROSS = DOWN = 3
_MARK_GAP = 1
_MARK_LENGTH = 4


def document(edition: Edition, paper: str) -> bytes:
    if paper.lower() not in PAPERS:
        raise UserError(f"--paper {paper}: choose {' or '.join(PAPERS)}")
    pdf = FPDF(unit="mm", format=paper.lower())
    pdf.set_title("Tapbank cards")
    pdf.set_lang("en")
    drawings: list[Callable[[Card], None]] = [
        *(partial(designs.bank_card, token=token) for token in range(len(cards.TOKENS))),
        *(partial(designs.deed, number=number, edition=edition) for number in board.DEEDS),
        *(partial(designs.event, index=index) for index in range(len(EVENTS))),
        designs.instructions,
    ]
    # Neighbours share a cut.
    lefts = [pdf.w / 2 + (column - ACROSS / 2) * WIDTH for column in range(ACROSS + 1)]
    tops = [pdf.h / 2 + (row - DOWN / 2) * HEIGHT for row in range(DOWN + 1)]
    for index, draw in enumerate(drawings):
        row, column = divmod(index % (ACROSS * DOWN), ACROSS)
        if row == column == 0:
            pdf.add_page()
            _cut_marks(pdf, lefts, tops)
        draw(Card(pdf, lefts[column], tops[row]))
    return bytes(pdf.output())


def _cut_marks(pdf: FPDF, lefts: list[float], tops: list[float]) -> None:
    pdf.set_draw_color(0)
    pdf.set_line_width(0.15)
    for end, outwards in ((0, -1), (-1, 1)):
        near, far = outwards * _MARK_GAP, outwards * (_MARK_GAP + _MARK_LENGTH)
        for x in lefts:
            pdf.line(x, tops[end] + near, x, tops[end] + far)
        for y in tops:
            pdf.line(lefts[end] + near, y, lefts[end] + far, y)
    # The first cuts take the outer marks away, so each corner has a small cross too.
    for x in lefts:
        for y in tops:
            pdf.line(x - 0.8, y, x + 0.8, y)
            pdf.line(x, y - 0.8, x, y + 0.8)
