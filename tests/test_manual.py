"""The manual's links lead somewhere, and its list of what stays compatible is whole."""

import re

import pytest
import typer.main
from helpers import ROOT

from tapbank.host_sim import SimulatedUnit, profiles
from tapbank.host_sim.script import grammar
from tapbank.tools import cli

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")), *sorted((ROOT / "boards").glob("*/README.md"))]
COMPATIBLE = (ROOT / "docs" / "compatibility.md").read_text(encoding="utf-8")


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
    assert {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")} - set(links(ROOT / "README.md")) == set()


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


def test_the_listed_commands_ids_and_profiles_are_the_real_ones():
    def listed(row):
        return set(re.findall(r"`([\w-]+)`", " ".join(re.findall(rf"(?m)^\|.*{row} \|.*", COMPATIBLE))))

    assert listed("commands") == {word for commands in grammar.GRAMMARS for word in commands}
    assert len(listed("ids")) > 50 and listed("ids") <= set(grammar.MENU_IDS)
    assert [name for name in profiles.built_in() if f"`{name}`" not in COMPATIBLE] == []


def test_all_that_a_simulated_unit_offers_is_listed_as_compatible():
    row = re.search(r"SimulatedUnit.*", COMPATIBLE)[0]
    assert set(re.findall(r" `(\w+)`", row)) == {name for name in dir(SimulatedUnit) if not name.startswith("_")}


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_python_run(page, request):
    examples = re.findall(r"(?ms)^```python\n(.*?)^```$", (ROOT / page).read_text(encoding="utf-8"))
    tests = []
    for example in examples:
        exec(example, names := {})
        tests += [value for name, value in names.items() if name.startswith("test_")]
    (test,) = tests
    test(request.getfixturevalue("tapbank_unit"))
