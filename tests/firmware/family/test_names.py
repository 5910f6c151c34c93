import csv
import io
import json
import re

import pytest
from helpers import ROOT, START, backup_of, restored, tapbank

from tapbank import cards
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import parser
from tapbank.ui import lang


def named(new_unit, names, **options):
    return new_unit(image=restored(backup_of(new_unit()) | {"names": names}), **options)


@pytest.mark.parametrize("name", ["Åse", "McCoy", "Anne-Li", "Ola K", "zoë", "ÉLISE 22", "{0}%s\\", "=<b>#"])
def test_a_name_is_entered_with_the_buttons_and_is_only_text(new_unit, name):
    one = new_unit(f'name boat "Bo"; name boat "{name}"; power off; power on; {START}; tap deed 1; tap boat')
    assert one.view.lines()[0] == f"{name} buys a deed"


def test_the_buttons_alone_and_an_empty_name(new_unit, runtime):
    one = new_unit(
        "choose names; tap jet; press down; press ok; press up; press up; press up; press ok", runtime=runtime
    )
    one.run('expect screen "Jet: Aå_"; press back; press down; press down; press ok; press ok; expect screen "Jet: Ab"')
    one.run('press back; tap jet; expect screen "Ab joins"; name jet ""; tap jet; expect screen "Jet is already in"')


def test_leaving_half_way_keeps_the_name(new_unit):
    one = new_unit('name car "Bo"; choose names car; press back; press back; press back; press back; tap car')
    one.run('expect screen "Bo joins"')


@pytest.mark.parametrize(("name", "cause"), [("Alexandra", "may have 8"), ("Michał", "'ł'"), ("a\tb", r"'\t'")])
def test_a_name_that_the_unit_cannot_have_is_refused_with_the_cause(new_unit, name, cause):
    with pytest.raises(UserError, match=re.escape(cause)):
        parser.parse(f'name car "{name}"'.encode(), "script")
    with pytest.raises(UserError, match=re.escape(cause)):
        named(new_unit, {"car": name})


@pytest.mark.parametrize("names", [{"bus": "Bo"}, {"car": 5}, ["Bo"], {"car": None}])
def test_a_backups_names_are_checked(new_unit, names):
    with pytest.raises(UserError, match="'names'"):
        named(new_unit, names)


def test_a_name_is_changed_in_a_backup_and_the_csv_keeps_the_cards_ids(new_unit, tmp_path):
    document = backup_of(new_unit(f'name car "Bo"; {START}; tap deed 1; tap car; wait 1s'))
    assert json.dumps(document).count('Bo"') == 1
    document["names"]["car"] = " =A\u030ase "
    (tmp_path / "unit").write_bytes(image := restored(document))
    new_unit('expect screen "=Åse buys"; expect cash car 1440', image=image)
    row = list(csv.DictReader(io.StringIO(tapbank("history", "--flash", tmp_path / "unit").stdout)))[-1]
    assert (row["payer"], row["car cash"], row["receipt"][:10]) == ("car", "1440", "'=Åse buys")


@pytest.mark.parametrize("code", lang.codes())
@pytest.mark.parametrize("script", ["banking", "guided", "house-rules", "slips", "bridge", "family"])
@pytest.mark.slow
def test_every_screen_fits_the_widest_names_and_shows_no_cards_own(new_unit, code, script):
    names = {card: "W" * 7 + "ÉBCDEFGH"[at] for at, card in enumerate(cards.TOKENS)}
    one = named(new_unit, names).run(f"choose settings language {code}")
    own = re.compile(r"\b(Car|Helicopter|Boat|Jet|Bil|Helikopter|Båt|Fly)\b(?!: W)")
    for line in (ROOT / "docs" / "pictures" / f"{script}.tap").read_text(encoding="utf-8").splitlines():
        if not line.startswith(("screenshot", "expect screen", "name ", "#")):
            one.run(line)
            assert script == "family" or not one.unit.view() or not own.search(one.screen), one.screen


def test_a_cards_own_long_name_is_cut_short_too(new_unit):
    one = new_unit("choose guided; tap helicopter; tap car; press ok; roll 1 2; tap helicopter; choose undo; press ok")
    one.run('''expect screen "Helico.'s turn"''')
