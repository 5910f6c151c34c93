"""Other alphabets, other headings and renamed Events: from the spreadsheet to the screen."""

import dataclasses
import json

import pytest
from helpers import ROOT, START, tapbank

from tapbank.banking.box import Events
from tapbank.banking.rules import state
from tapbank.banking.rules.cards import EVENT_CARDS, EVENTS
from tapbank.host_sim import letters
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.games.banking import faces, panel, saved
from tapbank.host_sim.language import spoken
from tapbank.money.rules import setups
from tapbank.store.head import Head
from tapbank.tools.edition import model, reader

FILES = ROOT / "tests" / "data" / "editions"
TEMPLATE = model.published().as_csv().decode()
RENTS = ",rent1,rent2,rent3,rent4,rent5"


def modules(name):
    return {"own_edition": reader.read(FILES / f"{name}.csv").module_source()}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "ours.csv").write_bytes(text.encode(encoding))
        return reader.read(tmp_path / "ours.csv")

    return read


def headed(header, more=""):
    return "\n".join([header, *(line + more for line in TEMPLATE.splitlines()[1:23])])


@pytest.mark.parametrize("name", ["alphabets", "database-headings", "polish", "greek", "ukrainian"])
def test_real_boards_are_read_as_written(name):
    written = [line.split(",")[1] for line in (FILES / f"{name}.csv").read_text(encoding="utf-8").splitlines()[1:23]]
    edition = reader.read(FILES / f"{name}.csv")
    assert (list(edition.names), edition.remarks) == (written, ())


def test_an_edition_brings_only_the_glyphs_that_it_needs(read):
    assert "LETTERS" not in model.published("no").module_source()
    assert read(TEMPLATE.replace("Mayfair", "Łódka Łyna")).glyphs() == letters.pack("Ł") != b""


def test_an_edition_with_too_many_letters_is_refused(read):
    many = "".join(map(chr, range(0x100, 0x180)))
    rows = [f"{deed + 1},x{many[deed::22]},1,2,3,4,5,6" for deed in range(22)]
    with pytest.raises(UserError, match="too many different letters.*room for 3,000"):
        read("\n".join([TEMPLATE.splitlines()[0], *rows]))


@pytest.mark.parametrize(
    "header",
    [
        "deed_number,deed_name,deed_price" + RENTS.replace(",", ",deed_"),
        "propertyId,propertyName,propertyPrice" + RENTS.replace("rent", "RentLevel"),
        "Gate nr,Gatenavn,Eiendomspris" + RENTS.replace("rent", "leie_"),
    ],
)
def test_headings_with_a_prefix(read, header):
    edition = read(headed(header + ",owner_name,house_price,colour_group_no", ",Ann,50,3"))
    assert edition == model.published() and [remark.endswith("left out") for remark in edition.remarks] == [True] * 2


def test_an_unknown_prefix_is_remarked_on_and_two_are_ambiguous(read):
    edition = read(headed("number,polish_name,price" + RENTS))
    assert edition == model.published() and "under the heading 'polish_name'" in edition.remarks[0]
    assert read(headed("number,name,price" + RENTS + ",old_name,new_name", ",a,b")) == edition
    for one, other in (("uk_name", "us_name"), ("street_name", "card_name")):
        with pytest.raises(UserError, match="columns B and I could both be the name"):
            read(headed(f"number,{one},price{RENTS},{other}", ",a"))
    with pytest.raises(UserError, match="no column price"):
        read(headed("number,name,house_price" + RENTS))


def test_a_polish_file_in_its_old_encoding_is_not_misread(read):
    with pytest.raises(UserError, match="unknown encoding"):
        read(TEMPLATE.replace("Mayfair", "Nowy Świat"), "cp1250")
    assert read(TEMPLATE.replace("Mayfair", "Sacré-Cœur"), "cp1252").names[-1] == "Sacré-Cœur"


def test_the_template_shows_the_events_and_renames_none(read):
    assert all(f"\nevent {name}," in TEMPLATE for name, _, _ in EVENTS)
    for text in (TEMPLATE, TEMPLATE.replace("'Tis", "Tis"), TEMPLATE.replace("Boom Town", "")):
        edition = read(text)
        assert (edition.titles, edition.remarks, len(edition.listing().splitlines())) == ((), (), 23)


def test_renamed_events_are_checked_and_listed(read):
    edition = read(TEMPLATE.replace("event highway-tax,Highway Tax", "Event Highway Tax,Myto"))
    assert edition.listing().splitlines()[-1].split() == ["event", "highway-tax", "Myto"]
    assert read(edition.as_csv().decode()) == edition != model.published()
    for row, cause in (
        ("event boom-twon,x", "row 48, column number .*Did you mean 'event boom-town'"),
        ("event pong,x", "event pong is there twice, also in row 39"),
    ):
        with pytest.raises(UserError, match=cause):
            read(TEMPLATE + row)
    with pytest.raises(UserError, match="row 25, column name .*too long"):
        read(TEMPLATE.replace("Boom Town", "W" * 15))
    assert "row 48: left out" in read(TEMPLATE + "Event cards are in the lid").remarks[0]


def test_every_interpreter_draws_the_letters_alike(new_unit, runtime):
    script = START + '; tap deed 1; expect screen "Ґонти"'
    for size in ("", "choose settings text large;"):
        one = new_unit(size + script, modules=modules("ukrainian"), runtime=runtime)
        without = {"own_edition": modules("ukrainian")["own_edition"].split("LETTERS")[0]}
        assert one.unit.pixels() == new_unit(size + script, modules=modules("ukrainian")).unit.pixels()
        assert one.unit.pixels() != new_unit(size + script, modules=without).unit.pixels()


def test_a_game_keeps_its_letters_and_titles_through_a_backup_without_its_edition(new_unit, tmp_path):
    look = 'tap deed 19; expect screen "Володимирська"'
    first = new_unit(START + "; tap event highway-tax; tap car;" + look, modules=modules("ukrainian"))
    (tmp_path / "old").write_bytes(first.unit.bench.flash.image)
    assert tapbank("backup", tmp_path / "saved.json", "--flash", tmp_path / "old").returncode == 0
    game = json.loads((tmp_path / "saved.json").read_bytes())["games"]["banking"]
    assert "Дорожній податок" in game["history"][-1]["receipt"]
    assert tapbank("restore", tmp_path / "saved.json", "--flash", tmp_path / "new").returncode == 0
    image = (tmp_path / "new").read_bytes()
    one = new_unit(look, image=image)
    assert one.unit.pixels() == first.unit.pixels()
    one.run('press back; tap event boom-town; expect screen "Будівельний бум"')
    # Another edition's names take over, so its letters must too.
    other = new_unit("tap deed 15", image=image, modules=modules("polish"))
    title = next(text for text in other.view.texts if "Świętokrzyska" in text.text)
    assert title.right - title.left > letters.width(title.text)
    assert other.probe("from tapbank.loops import LETTERS; result = len(LETTERS[0])") == len(
        reader.read(FILES / "polish.csv").glyphs()
    )


def test_a_backup_with_damaged_letters_or_titles_is_refused():
    edition = reader.read(FILES / "ukrainian.csv")
    game, glyphs = state.Game((0, 1)).pack(), edition.glyphs()

    def check(names=edition.unit_names(), glyphs=glyphs):  # noqa: B008
        saved.check_start(Head(0, game, setups.pack_setup(edition.prices, names, glyphs)), game)

    check()
    for damaged in (glyphs[:-1], glyphs[1:], glyphs[:5] + b"\0" + glyphs[6:], glyphs[:-3] * 2 + glyphs[-3:]):
        with pytest.raises(ValueError, match="letters are damaged"):
            check(glyphs=damaged)
    with pytest.raises(ValueError, match="23 titles"):
        check(names=(*edition.names, "One\tTwo"))


def test_titles_are_the_editions_then_the_languages_on_the_unit_and_the_page(new_unit):
    one = new_unit(f"choose settings language no; {START}", modules=modules("ukrainian"))
    one.run('tap event pong; expect screen "Puh, for en stank!"; press back')
    one.run('pick event boom-town; expect screen "Будівельний бум"; press back')
    with spoken("no"):
        for view in (one.view.game, None):
            parts = dict(panel.parts(view, one.unit.previews()["banking"]))
            assert (len(parts["deeds"]), parts["event_titles"][:2]) == (22, ["Будівельний бум", "Dagens kupp"])
    one.run('choose settings edition uk; pick event boom-town; expect screen "Byggeboom"')


def test_the_widest_title_fits(new_unit):
    edition = dataclasses.replace(model.published(), titles=("W" * 14 + "ii",) * len(EVENTS))
    assert letters.width(edition.titles[0]) == 115
    one = new_unit(START + "; pick event highway-tax; tap car", modules={"own_edition": edition.module_source()})
    assert edition.titles[0] in one.screen


def test_norwegian_titles_are_found_under_their_initials():
    with spoken("no"):
        titles = faces.event_titles()
    for card, title in zip(EVENT_CARDS, titles, strict=True):
        first, last = Events().group(card).split("-")
        assert first <= title[0].lower() <= last, title
