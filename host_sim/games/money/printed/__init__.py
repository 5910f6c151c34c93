"""What the printed deeds of the money games share."""

from tapbank.host_sim.colours import DARK_INK, ink_on
from tapbank.host_sim.printing.area import WIDTH, Area, Box
from tapbank.host_sim.printing.common import MARGIN, MIDDLE, QUIET_INK, back, frame, line
from tapbank.ui.text import money, tr


def house(area: Area, x: float, y: float, colour: str, size: float = 1) -> None:
    corners = ((0, 1.2), (1.3, 0), (2.6, 1.2), (2.6, 2.8), (0, 2.8))
    area.shape([(x + right * size, y + down * size) for right, down in corners], colour)


def deed_head(card: Area, number: int, name: str, colour: str, price: int) -> None:
    """Draws a deed's number, name and price, in the top 39 mm of the card."""
    ink = ink_on(colour)
    frame(card, colour, 27)
    card.disc(MARGIN + 4, 9, 4.2, ink)
    card.text(str(number), Box(MARGIN + 0.5, 6, 7, 6), 13, colour, bold=True)
    card.text(tr("DEED"), Box(MIDDLE, 7, MIDDLE - MARGIN, 4), 7, ink, bold=True, align=1)
    card.text(name, line(14, 14), 15, ink, bold=True)
    card.text(tr("Price"), Box(MARGIN, 32, 13, 7), 10, QUIET_INK, align=0)
    card.text(money(price), Box(20, 32, WIDTH - MARGIN - 20, 7), 16, DARK_INK, bold=True, align=1)


def deed_back(card: Area, number: int, name: str, colour: str, title: str = "", script_name: str = "") -> None:
    back(card, colour, title or f"{tr('DEED')} {number}", name, script_name)
