import csv
import io
import os
import random
import subprocess
import sys
import unicodedata
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest

from tapbank.host_sim.errors import UserError
from tapbank.tools.edition import model, reader

NORWEGIAN = model.published("no")
HEADER = ["number", "name", "price", "rent1", "rent2", "rent3", "rent4", "rent5"]


def rows(**changes):
    """Returns the Norwegian rows. `price_3="x"` changes one cell of deed 3."""
    grid = [list(HEADER)] + [[n + 1, NORWEGIAN.names[n], *NORWEGIAN.prices[n]] for n in range(22)]
    for key, value in changes.items():
        column, deed = key.split("_")
        grid[int(deed)][HEADER.index(column)] = value
    return grid


def text(grid, separator=",", end="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end).writerows(grid)
    return out.getvalue()


def workbook(hidden=(), **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, grid in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in grid:
            sheet.append(row)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def with_sheet_changed(data, old, new):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            part = source.read(name)
            if name.endswith("sheet1.xml"):
                assert old in part
                part = part.replace(old, new)
            copy.writestr(name, part)
    return out.getvalue()


@pytest.fixture
def read(tmp_path):
    def read(content):
        content = text(content) if isinstance(content, list) else content
        path = tmp_path / "family.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return reader.read(path)

    return read


@pytest.fixture
def fault(read):
    def fault(content):
        with pytest.raises(UserError) as caught:
            read(content)
        return str(caught.value)

    return fault


def tapbank(*arguments, **environment):
    command = [Path(sys.executable).with_name("tapbank"), *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | environment)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize(("separator", "end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r")])
def test_encodings_separators_and_line_ends(read, encoding, separator, end):
    assert read(text(rows(), separator, end).encode(encoding)) == NORWEGIAN


@pytest.mark.parametrize("seed", range(30))
def test_every_kind_of_untidiness_at_once(read, seed):
    chance = random.Random(seed)
    header, *deeds = rows()
    header = [chance.choice([word.upper(), word.title(), word.replace("rent", "Rent ")]) for word in header]
    for deed in deeds:
        deed[1] = unicodedata.normalize("NFD", deed[1])
        for place in range(2, 8):
            grouped = f"{deed[place]:,}".replace(",", chance.choice(", .\u00a0\u202f"))
            deed[place] = chance.choice([grouped, f"M{grouped}", f"{deed[place]},00", f"{deed[place]:,.2f}"])
    order = chance.sample(range(10), 10)
    chance.shuffle(deeds)
    grid = [[*header, "Notes", "Houses"], *([*deed, "fine; yes, fine", 3] for deed in deeds)]
    grid = [[f" {row[place]}  " for place in order] for row in grid]
    grid.insert(chance.randrange(23), [""] * 10)
    grid = [["Our streets, 2nd try; with prices"], [], *grid, [], ["Made for Christmas"]]
    content = workbook(Ours=grid) if seed % 5 == 0 else text(grid, chance.choice(",;\t"))
    assert read(content) == NORWEGIAN


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((form, 1500) for form in ("1 500", "1,500", "M1.500", "m 1500", "1'500", "1.500,00", "£1,500.00", "1500 kr")),
        *((form, 60) for form in ("60,00", "60.0", "kr 60,-", "060", "'60", '="60"')),
        ("1", 1),
        ("60,000", 60000),
    ],
)
def test_amounts(read, written, meant):
    assert read(rows(price_3=written)).prices[2][0] == meant


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *((form, "range") for form in ("0", "-60", "60001", "1,500,000", "0,500", "1e99")),
        *((form, "not a whole number") for form in ("60,50", "1.5", "1,500.25", "1.5M")),
        *((form, "not an amount") for form in ("free", "1,50,0", "1.500.00", "60 70", "2k", "NaN", "60²", "9" * 5000)),
        ("", "empty"),
    ],
    ids=lambda value: value[:12],
)
def test_bad_amounts_name_their_row_and_column(fault, written, cause):
    message = fault([["A title"], [], *rows(rent2_3=written)])
    assert "row 6, column rent2 (E)" in message and cause in message


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Gran’s “Hut” – No\u00a01…", 'Gran\'s "Hut" - No 1...'),
        ("Two\nlines\u200b", "Two lines"),
        ("BygdÃ¸y allÃ©", "Bygdøy allé"),
        ("Úžice", "Úžice"),
        ("Nowy S\u0301wiat", "Nowy Świat"),
        ("Rua 1º de Maio", "Rua 1º de Maio"),
        ("Total", "Total"),
        ("W" * 14, "W" * 14),
    ],
)
def test_names_are_made_plain(read, written, meant):
    assert read(rows(name_1=written)).names[0] == meant


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("銀座", "cannot draw '銀'"),
        ("Rue شارع", "ARABIC LETTER SHEEN"),
        ("a\x1bb", "U+001B"),
        ("W" * 15, "too long"),
        ("Ж" * 15, "too long"),
        (" ", "empty"),
        ("#REF!", "formula"),
    ],
)
def test_bad_names(fault, written, cause):
    message = fault(rows(name_4=written))
    assert "row 5, column name (B)" in message and cause in message


def test_other_encodings_are_not_misread(fault):
    assert "unknown encoding" in fault(text(rows()).encode("mac-roman"))
    assert "unknown encoding" in fault(text(rows(name_1="Арбат")).encode("cp1251", "replace"))


def test_missing_doubled_and_surplus_deeds(fault):
    assert "deeds 21, 22 are missing" in fault(rows()[:-2])
    doubled = fault(rows(number_7=6))
    assert "row 8, column number (A): deed 6 is there twice, also in row 7" in doubled
    assert "deed 7 is missing" in doubled
    for number in (29, 0, "", "x", "1.5"):
        assert "row 24, column number" in fault([*rows(), [number, "More", 1, 2, 3, 4, 5, 6]])


def test_faults_in_the_header(fault):
    assert "row 1: no column rent5" in fault([row[:-1] for row in rows()])
    assert "columns C and I are both headed price" in fault([[*row, row[2]] for row in rows()])
    assert "no header row" in fault(rows()[1:])
    assert "no deeds" in fault(rows()[:1])
    assert "empty" in fault("")


def test_norwegian_headings(read):
    assert read([["Nr.", "Navn", "Pris (M)", *(f"Leie {n}" for n in range(1, 6))], *rows()[1:]]) == NORWEGIAN


@pytest.mark.parametrize("more", [[], ["notes"]])
def test_an_unquoted_comma_is_not_misread(fault, more):
    content = text([HEADER + more, *rows()[1:]]).replace(",1600", ",1,600")
    assert "row 23, column rent5 (H): the row has a cell too many" in fault(content)


def test_notes_totals_and_odd_rents_are_remarks(read):
    grid = [*rows(rent3_1=5, name_2="parkveien"), HEADER, ["Total", "", 4740, 1, 2, 3, 4, 5]]
    remarks = "\n".join(read(grid).remarks)
    assert "rows 24, 25" in remarks and "falls from 130 to 5" in remarks and "deeds 1 and 2" in remarks
    assert read(rows()).remarks == ()


def test_sheets(read, fault):
    assert read(workbook(Notes=[["Hello"]], Deeds=rows(), Copy=rows(), Blank=[HEADER])) == NORWEGIAN
    assert read(workbook(hidden=["Old"], New=rows(), Old=rows(price_1=5))) == NORWEGIAN
    assert "'New' and 'Old' hold different editions" in fault(workbook(New=rows(), Old=rows(price_1=5)))


def test_a_workbooks_numbers_are_not_read_as_spellings(read, fault):
    assert "not a whole number" in fault(workbook(Deeds=rows(price_1=1.234)))
    assert "not an amount" in fault(workbook(Deeds=rows(price_1=True)))
    assert "format the cell as text" in fault(workbook(Deeds=rows(name_1=date(2020, 5, 17))))
    assert read(workbook(Deeds=rows(price_1=60.00000000001))) == NORWEGIAN


def test_formulas_give_their_saved_results(read, fault):
    unsaved = workbook(Deeds=rows(price_2="=C2"))
    assert "sheet 'Deeds': row 3, column price (C): the cell is empty. If it holds a formula" in fault(unsaved)
    assert read(with_sheet_changed(unsaved, b"<f>C2</f>", b"<f>C2</f><v>60</v>")) == NORWEGIAN


def test_limits(read, fault):
    assert "1 MB" in fault(text(rows()) + " " * 1_000_000)
    assert "too many rows" in fault(text(rows()) + "note\n" * 10_000)
    assert len(fault([HEADER, *[[1, "x"]] * 500]).splitlines()) == 11
    book = workbook(Deeds=rows())
    assert "unpack to 10 MB" in fault(with_sheet_changed(book, b"</sheetData>", b" " * 20_000_000 + b"</sheetData>"))
    wide = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (row, row) for row in range(30, 300))
    assert "cells at most" in fault(with_sheet_changed(book, b"</sheetData>", wide + b"</sheetData>"))
    assert "damaged" in fault(with_sheet_changed(book, b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'))
    assert read(with_sheet_changed(book, b'ref="A1:H23"', b'ref="A1:A1"')) == NORWEGIAN


def test_other_kinds_of_file(fault):
    assert ".xls" in fault(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")
    assert "not a spreadsheet" in fault(b"%PDF-1.4")
    assert "line 2 holds a zero byte" in fault(text(rows()).replace("Parkveien", "Park\0"))
    assert "damaged" in fault(workbook(Deeds=rows())[:900])


def test_damage_never_gives_a_traceback(read):
    chance = random.Random(1)
    refused = 0
    for original in (text(rows()).encode(), text(rows()).encode("utf-16"), workbook(Deeds=rows())):
        for _ in range(60):
            data = bytearray(original)
            for _ in range(3):
                data[chance.randrange(len(data))] = chance.choice(b'",;\n\0\xff-.e9')
            try:
                assert len(read(bytes(data)).prices) == 22
            except UserError:
                refused += 1
    assert refused > 90


def test_the_module_keeps_any_text_as_text():
    edition = model.Edition(("'''\"\"\"\\", "\nimport os", "{x}%s", *NORWEGIAN.names[3:]), NORWEGIAN.prices)
    module = {}
    exec(edition.module_source(), {}, module)
    assert module == {"NAMES": edition.names, "PRICES": edition.prices}


@pytest.mark.parametrize("names", ["uk", "us", "no"])
def test_templates_read_back(read, names):
    edition = model.published(names)
    assert read(edition.as_csv()) == read(edition.as_workbook()) == edition


def test_the_template_spares_a_familys_file(tmp_path):
    path = tmp_path / "family.csv"
    assert tapbank("edition", "template", path).returncode == 0
    assert path.read_text().splitlines()[:2] == [",".join(HEADER), "1,Old Kent Road,60,70,130,220,370,750"]
    path.write_text("ours")
    refusal = tapbank("edition", "template", path)
    assert (refusal.returncode, path.read_text()) == (2, "ours") and "--force" in refusal.stderr
    tapbank("edition", "template", path, "--force", "--names", "no")
    assert reader.read(path) == NORWEGIAN


def test_check_prints_only_the_listing(tmp_path):
    path = tmp_path / "family.csv"
    path.write_bytes(text([HEADER, *rows()[:0:-1], ["a note"]], ";").encode("cp1252"))
    result = tapbank("edition", "check", path, PYTHONIOENCODING="utf-8")
    assert (result.returncode, result.stdout) == (0, NORWEGIAN.listing() + "\n") and "row 24" in result.stderr
    assert result.stdout.splitlines()[22].split() == ["22", "Rådhusplassen", "400", "300", "400", "560", "810", "1600"]
    assert result.stdout == tapbank("edition", "check", path, PYTHONIOENCODING="ascii").stdout
    path.write_text(text(rows(price_1="free")), encoding="utf-8")
    result = tapbank("edition", "check", path)
    assert (result.returncode, result.stdout) == (2, "") and "row 2, column price" in result.stderr
