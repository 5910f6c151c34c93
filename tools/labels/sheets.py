"""Any game's cards and board on sheets of paper, with cut marks."""

import itertools
from collections.abc import Collection, Sequence
from functools import partial

from fpdf import FPDF

from tapbank import cards
from tapbank.host_sim.colours import DARK_INK
from tapbank.host_sim.printing import Board, Card, Drawing, Piece, Printed, common
from tapbank.host_sim.printing.area import HEIGHT, WIDTH, Area, Box, choose_typeface
from tapbank.ui import text
from tapbank.ui.text import tr

PARTS = ("cards", "backs", "board")
ACROSS = DOWN = 3
_MARK_GAP = 1
_MARK_LENGTH = 4
_BLEED = 1  # The board is printed this far past each cut.


def document(game: Printed, paper: str, parts: Collection[str], duplex: bool) -> bytes:
    """Returns the PDF, in the language that `tr` speaks.

    With `duplex`, every second page is the back of the one before.
    """
    pdf = FPDF(unit="mm", format=paper)
    pdf.set_title(tr("Tapbank cards"))
    pdf.set_lang(text.language)
    choose_typeface(pdf, game.own_words)
    tokens = range(len(cards.TOKENS))
    every = [Card(partial(common.bank_card, token=at), partial(common.bank_card_back, token=at)) for at in tokens]
    every += game.cards
    faces, backs = [card.face for card in every], [card.back for card in every]
    faces.append(common.instructions)
    firsts = range(0, len(faces), ACROSS * DOWN)
    sides = [side for side in ("cards", "backs") if side in parts]
    pages = [(side, first) for side in sides for first in firsts]
    for side, first in sorted(pages, key=lambda page: page[1]) if duplex else pages:
        _cards_page(pdf, (faces if side == "cards" else backs)[first : first + ACROSS * DOWN], side == "backs")
    if game.board and "board" in parts:
        for number in range((len(game.board.across) - 1) * (len(game.board.down) - 1)):
            _board_page(pdf, game.board, number)
            if duplex:
                pdf.add_page()
    return bytes(pdf.output())


def _cards_page(pdf: FPDF, drawings: Sequence[Drawing], are_backs: bool) -> None:
    pdf.add_page()
    # Neighbours share a cut.
    lefts = [pdf.w / 2 + (column - ACROSS / 2) * WIDTH for column in range(ACROSS + 1)]
    tops = [pdf.h / 2 + (row - DOWN / 2) * HEIGHT for row in range(DOWN + 1)]
    if not are_backs:
        _cut_marks(pdf, lefts, tops)
        # The first cuts take the outer marks away, so each corner has a small cross too.
        for x, y in itertools.product(lefts, tops):
            pdf.line(x - 0.8, y, x + 0.8, y)
            pdf.line(x, y - 0.8, x, y + 0.8)
    for index, draw in enumerate(drawings):
        row, column = divmod(index, ACROSS)
        # The sheet turns on its long edge.
        draw(Area(pdf, lefts[ACROSS - 1 - column if are_backs else column], tops[row]))


def _board_page(pdf: FPDF, board: Board, number: int) -> None:
    pdf.add_page()
    columns, rows = len(board.across) - 1, len(board.down) - 1
    row, column = divmod(number, columns)
    (x, right), (y, bottom) = board.across[column : column + 2], board.down[row : row + 2]
    tile = Box(x, y, right - x, bottom - y)
    left, top = (pdf.w - tile.width) / 2, (pdf.h - tile.height) / 2
    # The first cuts take the marks away, so a faint line runs just outside the edge.
    Area(pdf, left, top).outline(Box(-0.2, -0.2, tile.width + 0.4, tile.height + 0.4), common.RULE, 0.15)
    with pdf.rect_clip(left - _BLEED, top - _BLEED, tile.width + 2 * _BLEED, tile.height + 2 * _BLEED):
        for piece in board.pieces:
            if _reaches(piece, tile):
                box = piece.box._replace(x=piece.box.x + left - x, y=piece.box.y + top - y)
                with pdf.rotation(piece.degrees, box.x + box.width / 2, box.y + box.height / 2):
                    piece.draw(Area(pdf, box.x, box.y))
    _cut_marks(pdf, [left, left + tile.width], [top, top + tile.height])
    # The strip that is cut off above says where the sheet goes.
    waste = Area(pdf, left, top - 9)
    for place in range(columns * rows):
        cell = Box(3 + place % columns * 3, 1 + place // columns * 3, 3, 3)
        waste.fill(cell, DARK_INK if place == number else common.PAPER, outline=common.QUIET_INK)
    words = tr("Board, sheet {0} of {1}. Cut from mark to mark, and tape it from behind.", number + 1, columns * rows)
    waste.text(words, Box(6 + 3 * columns, 1, tile.width - 20, 6), 8, common.QUIET_INK, align=0)


def _reaches(piece: Piece, tile: Box) -> bool:
    box = piece.box
    width, height = (box.height, box.width) if piece.degrees % 180 else (box.width, box.height)
    across = abs(box.x + box.width / 2 - tile.x - tile.width / 2) - (width + tile.width) / 2
    down = abs(box.y + box.height / 2 - tile.y - tile.height / 2) - (height + tile.height) / 2
    return max(across, down) < -0.01


def _cut_marks(pdf: FPDF, lefts: list[float], tops: list[float]) -> None:
    pdf.set_draw_color(0)
    pdf.set_line_width(0.15)
    for end, outwards in ((0, -1), (-1, 1)):
        near, far = outwards * _MARK_GAP, outwards * (_MARK_GAP + _MARK_LENGTH)
        for x in lefts:
            pdf.line(x, tops[end] + near, x, tops[end] + far)
        for y in tops:
            pdf.line(lefts[end] + near, y, lefts[end] + far, y)
