"""The manual's links lead somewhere, and its list of what stays compatible is whole."""

import re

import pytest
import typer.main
from helpers import ROOT

from tapbank.host_sim import SimulatedUnit
from tapbank.host_sim.script import grammar
from tapbank.tools import cli

MANUAL = sorted((ROOT / "docs").glob("*/*.md"))
BESIDE_THE_CODE = [page for folder in ("boards", "firmware", "tools") for page in sorted((ROOT / folder).rglob("*.md"))]
PAGES = [ROOT / "README.md", *MANUAL, *BESIDE_THE_CODE]
COMPATIBLE, SCRIPTS, PYTHON = (
    (ROOT / "docs" / "developing" / f"{page}.md").read_text(encoding="utf-8")
    for page in ("compatibility", "scripts", "python")
)


def links(page):
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", page.read_text(encoding="utf-8")) if "://" not in link]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    assert {page.relative_to(ROOT).as_posix() for page in MANUAL} - set(links(ROOT / "README.md")) == set()


def flags_by_command(group, before=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from flags_by_command(command, f"{name} ")
        else:
            yield before + name, {flag for one in command.params for flag in one.opts if flag.startswith("--")}


def test_every_command_and_flag_is_listed_as_compatible():
    rows = COMPATIBLE.partition("| flags |")[2].partition("##")[0]
    listed = {name: set(re.findall(r"--[\w-]+", flags)) for name, flags in re.findall(r"(?m)^\| `(.*?)` \|(.*)", rows)}
    assert listed == dict(flags_by_command(typer.main.get_command(cli.app)))


def quoted_words(text):
    return {word for quoted in re.findall(r"`([^`\n]+)`", text) for word in re.findall(r"[\w-]+", quoted)}


def test_the_listed_commands_and_ids_are_the_real_ones():
    assert {word for commands in grammar.GRAMMARS for word in commands} <= quoted_words(SCRIPTS)
    ids = set(re.findall(r"`([\w-]+)`", SCRIPTS.partition("## Menu ids")[2])) - {"amount"}
    assert len(ids) > 100 and ids <= set(grammar.MENU_IDS)


def test_all_that_a_simulated_unit_offers_is_listed():
    assert {name for name in dir(SimulatedUnit) if not name.startswith("_")} <= quoted_words(PYTHON)


def test_every_page_that_the_code_names_is_there():
    sources = (path for folder in ("firmware", "host_sim", "tools", "tests") for path in (ROOT / folder).rglob("*.py"))
    named = {page for path in sources for page in re.findall(r"docs/[\w/-]+\.md", path.read_text(encoding="utf-8"))}
    assert len(named) > 3 and [page for page in named if not (ROOT / page).exists()] == []


@pytest.mark.parametrize("page", ["README.md", "docs/developing/python.md"])
def test_the_examples_in_python_run(page, request):
    examples = re.findall(r"(?ms)^```python\n(.*?)^```$", (ROOT / page).read_text(encoding="utf-8"))
    tests = []
    for example in examples:
        exec(example, names := {})
        tests += [value for name, value in names.items() if name.startswith("test_")]
    (test,) = tests
    test(request.getfixturevalue("tapbank_unit"))
