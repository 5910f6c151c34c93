"""The PDF of an edition's cards and board."""

from collections.abc import Collection, Sequence

from tapbank.app.games import MAIN
from tapbank.classic.editions import SCALES
from tapbank.classic.rules.house_rules import SCALE, box_of
from tapbank.classic.rules.state import unpack
from tapbank.host_sim.errors import UserError, one_of
from tapbank.host_sim.games.registry import GAMES
from tapbank.host_sim.language import spoken
from tapbank.host_sim.printing import Deeds
from tapbank.host_sim.storage.backups import Saved
from tapbank.tools.edition.model import Edition
from tapbank.tools.labels import sheets
from tapbank.tools.labels.sheets import PARTS
from tapbank.ui import lang

PAPERS = ("a4", "letter")


def stored_box(saved: Saved | None) -> tuple[str | None, int | None]:
    """Returns the published box and the scale of the last classic game, as far as there are any."""

    if not (head := saved and saved.journals["classic"].value):
        return None, None
    box = box_of(game := unpack(head.state))
    return box if box in SCALES else None, game.scale


def document(
    edition: Edition,
    paper: str,
    language: str = "en",
    token_names: Sequence[str] = (),
    parts: Collection[str] = PARTS,
    duplex: bool = False,
    game: str = MAIN.id,
    box: str = "",
    scale: int | None = None,
) -> bytes:
    """Returns the PDF. `token_names` are the family's, by token, with "" where a bank card keeps its own."""
    if paper.lower() not in PAPERS:
        raise UserError(f"--paper {paper}: choose {' or '.join(PAPERS)}")
    if language.lower() not in lang.codes():
        raise UserError(f"--language {language}: choose {' or '.join(lang.codes())}")
    if not parts or not set(parts) <= set(PARTS):
        raise UserError(f"--parts {','.join(parts)}: choose among {', '.join(PARTS)}, with commas between them")
    if scale not in (None, *SCALE.choices):
        raise UserError(f"--scale {scale}: choose among {', '.join(map(str, SCALE.choices))}")
    if duplex and not {"cards", "backs"} <= set(parts):
        raise UserError("--duplex puts the backs behind the cards, so --parts must have both")
    printable = {name: one.printed for name, one in GAMES.items() if one.printed}
    game = one_of("game", game, printable)
    with spoken(language.lower(), token_names):
        printed = printable[game](
            Deeds(edition.unit_names(), edition.prices, edition.setup(), edition.title, box, scale)
        )
        if printed.board is None and set(parts) == {"board"}:
            raise UserError(f"--parts board: {GAMES[game].manifest.label} is played on the box's own board")
        return sheets.document(printed, paper.lower(), parts, duplex)
