"""The English texts that only the host shows, by their section in a language's file."""

import ast
import json
import re
from html.parser import HTMLParser

from helpers import ROOT

from tapbank.tools.device import texts

_PRINTED = ("tools/labels", "host_sim/printing", "host_sim/games/*/printed")
_CALL = re.compile(r'\btr\(("(?:[^"\\]|\\.)*")')
_MARKS = ("tr", "translatable", "Saying")
_WITHOUT_END = {"br", "img", "input", "link", "meta"}


def _files(ending, *folders):
    return sorted(path for folder in folders for path in ROOT.glob(f"{folder}/**/*{ending}"))


def _literals(node):
    if isinstance(node, ast.Constant):
        return [node.value] if node.value and isinstance(node.value, str) else []
    parts = [node.body, node.orelse] if isinstance(node, ast.IfExp) else getattr(node, "elts", [])
    return [text for part in (node.values if isinstance(node, ast.Dict) else parts) for text in _literals(part)]


def _in_python(*folders, ending=".py"):
    found = []
    for path in _files(ending, *folders):
        tree = ast.parse(path.read_bytes())
        calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args)
        marked = (call for call in calls if getattr(call.func, "id", getattr(call.func, "attr", "")) in _MARKS)
        found += [text for call in marked for text in _literals(call.args[0])]
    return found


def _in_javascript(folder):
    sources = (path.read_text(encoding="utf-8") for path in _files(".js", folder))
    return [json.loads(literal) for source in sources for literal in _CALL.findall(source)]


class _Markup(HTMLParser):
    """Reads a page's texts as words.js does."""

    def __init__(self):
        super().__init__()
        self.found, self._open = [], [("", [])]

    def handle_starttag(self, tag, attrs):
        pieces = self._open[-1][1]
        pieces.append(f"{{{sum(piece.startswith('{') for piece in pieces)}}}")
        self.found += [value for name, value in attrs if name in ("aria-label", "title")]
        if tag not in _WITHOUT_END:
            self._open.append((tag not in ("title", "kbd") and ("translate", "no") not in attrs, []))

    def handle_data(self, data):
        self._open[-1][1].append(data)

    def handle_endtag(self, tag):
        translated, pieces = self._open.pop()
        if translated and re.search("[A-Za-z]", text := " ".join("".join(pieces).split())):
            self.found.append(text)


def _in_html(folder):
    markup = _Markup()
    for path in _files(".html", folder):
        markup.feed(path.read_text(encoding="utf-8"))
    return markup.found


def by_section():
    """A text stands once: with the firmware's if it is one of them, and otherwise in the first section that has it."""
    page = _in_html("host_sim") + _in_javascript("host_sim") + _in_python("host_sim", "tools/watch")
    found = {"labels": _in_python(*_PRINTED) + _in_python("host_sim/games", ending="faces.py"), "page": page}
    seen, sections = set(texts.english()), {}
    for section, used in found.items():
        sections[section] = [text for text in dict.fromkeys(used) if text not in seen]
        seen.update(used)
    return sections
