"""The English texts in the firmware, found in the places that `ui/text.py` names, and packed for the build."""

import ast
import functools
import math
from collections.abc import Iterator
from pathlib import Path

from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError
from tapbank.tools.device.linker.trees import walk
from tapbank.ui import lang, packed

# Which arguments of a call are texts
_CALLS: dict[str, tuple[int | str, ...]] = {
    "tr": (0,),
    "Refusal": (0,),
    "Kind": (2, 5, "detail", "no_undo"),
    "Manifest": ("menu",),
    "translatable": (0,),
}
_SETTINGS = ("Setting", "LanguageSetting", "EditionSetting")
_PLATFORM = "platform"


def _literals(node: ast.AST) -> list[ast.Constant]:
    if isinstance(node, ast.Dict):
        return [found for value in node.values for found in _literals(value)]
    if isinstance(node, ast.Tuple | ast.List):
        return [found for value in node.elts for found in _literals(value)]
    if isinstance(node, ast.IfExp):
        return _literals(node.body) + _literals(node.orelse)
    return [node] if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value else []


def in_tree(tree: ast.AST) -> Iterator[tuple[ast.Constant, str]]:
    """Each text, with the name of the call that it stands in."""
    for node in walk(tree):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", getattr(node.func, "attr", ""))
            given: dict[object, ast.expr] = dict(enumerate(node.args))
            given |= {keyword.arg: keyword.value for keyword in node.keywords}
            found = [given[place] for place in _CALLS.get(name, ()) if place in given]
            if name in _SETTINGS:
                found = [given[1], *(choice.elts[1] for choice in getattr(given[2], "elts", ()))]
            yield from ((literal, name) for value in found for literal in _literals(value))


@functools.cache
def _with_manifest(game: str) -> set[str]:
    """The modules that are always in memory for a game, by path."""
    modules, found = paths.firmware_modules(), [f"tapbank/{game}/manifest.py"]
    for path in found:
        for node in ast.parse(modules[path].read_bytes()).body:
            if isinstance(node, ast.ImportFrom):
                names = (node.module, *(f"{node.module}.{one.name}" for one in node.names))
                files = (f"{name}".replace(".", "/") + ".py" for name in names)
                found += [file for file in files if file in modules and file not in found]
    return set(found)


def _section(path: str, call: str) -> str:
    folder = path.split("/")[1]
    games = [manifest.parent.name for manifest in paths.PACKAGE.glob("*/manifest.py")]
    if folder not in ("money", *games):
        return _PLATFORM
    return f"{folder} box" if call != "Manifest" and any(path in _with_manifest(game) for game in games) else folder


@functools.cache
def _all() -> list[tuple[str, str, str]]:
    """Each text, with its call and the section of the place where it stands."""
    return [
        (str(literal.value), call, _section(name, call))
        for name, path in paths.firmware_modules().items()
        for literal, call in in_tree(ast.parse(path.read_bytes()))
    ]


def english(call: str | None = None) -> list[str]:
    return list(dict.fromkeys(found for found, name, _ in _all() if call in (None, name)))


@functools.cache
def by_section() -> dict[str, list[str]]:
    """Where each text belongs: in the section that is in memory whenever it can be shown, and in no wider one."""
    widest = {found: section for found, _, section in _all() if section.endswith(" box")}
    widest |= {found: section for found, _, section in _all() if section == _PLATFORM}
    sections: dict[str, dict[str, None]] = {section: {} for _, _, section in _all()}
    for found, _, section in _all():
        sections[widest.get(found, section)][found] = None
    return {name: list(found) for name, found in sections.items()}


@functools.cache
def _packed() -> tuple[dict[str, int], dict[str, bytes]]:
    """Each text's number, and each language's bytes. A text has one place in all, and is English where it lacks."""
    translated = {code: {english: own for _, english, own in lang.lines(code)} for code in lang.codes()}
    numbers, languages = {}, dict.fromkeys(translated, packed.MARK)
    for text in english():
        numbers[text] = number = math.ceil(max(map(len, languages.values())) / packed.STRIDE)
        for code, own in translated.items():
            data = own.get(text, text).encode() + b"\0"
            if len(data) > packed.LONGEST:
                raise UserError(f"{code}.txt: the text for {text!r} is over {packed.LONGEST - 1} bytes")
            languages[code] = languages[code].ljust(number * packed.STRIDE, b"\0") + data
    return numbers, languages


def number_texts(tree: ast.Module) -> None:
    """Puts its number in place of each text, so that texts cost no heap."""
    for literal, _ in list(in_tree(tree)):
        literal.value = _packed()[0][str(literal.value)]


def packed_language(code: str) -> str:
    """The source of a language's module in the build."""
    return f"TEXTS = {_packed()[1][code]!r}"


def packed_module() -> str:
    """The source that takes the place of `ui/lang`."""
    rows = tuple((code, lang.name(code), lang.Texts(code, ()).thousands) for code in lang.codes())
    return Path(packed.__file__).read_text(encoding="utf-8") + f"LANGUAGES = {rows!r}\n"
