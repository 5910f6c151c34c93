"""The English texts that only the host shows, by their section in a language's file."""

import ast

from helpers import ROOT

from tapbank.tools.device import texts

_PRINTED = ("tools/labels", "host_sim/printing", "host_sim/games/*/printed")


def _in_python(*folders):
    files = sorted(path for folder in folders for path in ROOT.glob(f"{folder}/**/*.py"))
    return _in_files(files)


def _in_files(files):
    return [literal.value for path in files for literal, _ in texts.in_tree(ast.parse(path.read_bytes()))]


def by_section():
    """A text stands once: with the firmware's if it is one of them, and otherwise in the first section that has it."""
    labels = _in_python(*_PRINTED) + _in_files(sorted(ROOT.glob("host_sim/games/*/faces.py")))
    found = {"labels": labels, "page": _in_python("host_sim", "tools/watch")}
    seen, sections = set(texts.english()), {}
    for section, used in found.items():
        sections[section] = [text for text in dict.fromkeys(used) if text not in seen]
        seen.update(used)
    return sections
