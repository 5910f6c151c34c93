import json

import pytest
from helpers import backup_of, restored, tapbank
from pypdf import PdfReader

import boards
from tapbank.host_sim.storage import backups
from tapbank.tools.labels.names import by_token

unix_board = boards.unix_board


@pytest.mark.parametrize("flag", ["--backup", "--flash", "--port"])
def test_the_cards_have_the_names_that_the_unit_has(new_unit, request, tmp_path, flag):
    document, source = (
        backup_of(new_unit()) | {"names": {"car": "Åse", "boat": "Ola", "jet": "Kari"}},
        tmp_path / "source",
    )
    source.write_bytes(restored(document) if flag == "--flash" else json.dumps(document).encode())
    if flag == "--port":
        board = request.getfixturevalue("unix_board")
        board.put(backups.load(source.read_bytes(), "").by_full_path())
        source = board.port
    pdf = tmp_path / "cards.pdf"
    done = tapbank("labels", pdf, flag, source, "--name", "boat=Per", "--name", "jet=", "--parts", "cards")
    assert done.returncode == 0, done.stderr
    words = set(PdfReader(pdf).pages[0].extract_text().split())
    assert words >= {"Åse", "Per", "Jet"} and not words & {"Car", "Ola", "Kari"}


def test_two_sources_are_refused(tmp_path):
    done = tapbank("labels", tmp_path / "cards.pdf", "--backup", tmp_path / "a", "--flash", tmp_path / "b")
    assert done.returncode == 2 and "give one of them" in done.stderr


def test_a_typed_name_is_tidied_as_the_unit_would():
    assert by_token([" Car = O\u2019A\u030ase\xa0K "])[0] == "O'Åse K"
