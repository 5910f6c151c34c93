"""`history`, `labels` and `restore` with classic Monopoly."""

import pypdf
import pytest
from helpers import ROOT, START, backup_of, restored

import boards
from tapbank.classic.rules import kinds, state
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.classic import saved
from tapbank.host_sim.storage import backups
from tapbank.money.rules.transactions import BANK, Note

command = boards.command
CLASSIC = f"choose classic; {START}; tap deed 23; tap car"


def test_history_is_of_the_game_that_is_on_or_of_the_one_named(command, new_unit, tmp_path):
    one, flash, file = new_unit(START + "; tap deed 1; tap car"), tmp_path / "unit", tmp_path / "h.csv"

    def history(*flags):
        flash.write_bytes(one.unit.bench.flash.image)
        command("history", "--flash", flash, "--output", file, *flags)
        return file.read_text(encoding="utf-8-sig")

    with pytest.raises(UserError, match="no classic game yet"):
        history("--game", "classic")
    with pytest.raises(UserError, match="give banking or classic"):
        history("--game", "bridge")
    one.run(f"choose new-game; press ok; {CLASSIC}")
    assert "2,buy,car,car,bank,200,23,King's Cross Station" in history()
    assert "Old Kent Road" in history("--game", "banking")


def test_the_title_deeds_are_printed(command, tmp_path):
    command("labels", "--game", "classic", "--names", "us", "--parts", "cards", file := tmp_path / "cards.pdf")
    text = " ".join(" ".join(page.extract_text() for page in pypdf.PdfReader(file).pages).split())
    for words in ("Boardwalk", "with a hotel M2,000", "Short Line", "10 x throw", "Mortgage M175, lifted for M193"):
        assert words in text
    with pytest.raises(UserError, match="the box's own board"):
        command("labels", "--game", "classic", "--parts", "board", file)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda game: game.set_deed(23, 0, 2),
        lambda game: game.set_deed(1, 7, 0),
        lambda game: [game.set_deed(deed, 0, 4) for deed in range(1, 10)],
        lambda game: game.cash.__setitem__(0, -1),
        lambda game: setattr(game, "scale", 0),
        lambda game: setattr(game, "fallen", (5,)),
    ],
)
def test_a_backup_with_an_impossible_state_is_refused(new_unit, spoil):
    document = backup_of(new_unit(CLASSIC))
    stored = document["games"]["classic"]
    spoil(game := state.unpack(bytes.fromhex(stored["state"])))
    stored["state"] = game.pack().hex()
    document["games checksum"] = backups.checksum(document["games"])
    with pytest.raises(UserError, match="the classic game: no game can reach this state"):
        restored(document)


@pytest.mark.parametrize("kind", kinds.TRADES)
def test_a_trade_with_the_bank_is_refused_since_it_has_no_receipt(kind):
    data = state.Game((0, 1)).pack()
    saved.check(data, Note(kind, 0, other=1).pack())
    with pytest.raises(ValueError, match="no game can reach"):
        saved.check(data, Note(kind, 0, other=BANK).pack())


def test_the_printed_deeds_follow_the_box_the_scale_and_the_edition(command, new_unit, tmp_path):
    def printed(*flags):
        command("labels", tmp_path / "deeds.pdf", *flags)
        return " ".join(page.extract_text() for page in pypdf.PdfReader(tmp_path / "deeds.pdf").pages)

    (tmp_path / "unit").write_bytes(new_unit(f"choose classic box no; {START}").unit.bench.flash.image)
    for flags in (("--names", "no"), ("--flash", tmp_path / "unit")):
        text = printed("--game", "classic", *flags)
        assert "Parkveien" in text and "kr 1,200" in text and "M60" not in text
    sheet = ROOT / "tests" / "data" / "classic-editions" / "copenhagen.csv"
    (tmp_path / "own.csv").write_bytes(sheet.read_bytes() + "currency,€\ntitle,Matador\n".encode())
    text = printed("--game", "classic", "--edition", tmp_path / "own.csv", "--scale", 20)
    assert "€50" in text and "€4,000" in text and "Station 1" in text
    assert "Matador" in printed("--edition", tmp_path / "own.csv", "--parts", "board")
