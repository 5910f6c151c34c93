"""The English texts in the firmware: the section of a language that each belongs in, and its number in the build."""

import ast
import functools
import math
from collections.abc import Iterator
from typing import NamedTuple

from tapbank.host_sim import paths
from tapbank.tools.device import sources
from tapbank.tools.device.linker.allowed import looks_into_values
from tapbank.tools.device.linker.modules import Module, at, refuse, word
from tapbank.tools.device.linker.program import Program
from tapbank.tools.device.linker.trees import walk
from tapbank.ui import lang, packed

_PLATFORM = "platform"


class _Text(NamedTuple):
    english: str
    call: str  # the name of the nearest call around it
    section: str
    path: str
    line: int


def _games(program: Program) -> list[str]:
    return [name.split(".")[1] for name in program.modules if name.endswith(".manifest")]


def _is_in_a_games_menu(module: Module, literal: ast.AST) -> bool:
    """Returns whether a text is in a manifest's `menu`, which is shown only while that game is loaded."""
    return getattr(module.parent[module.parent[literal]], "arg", "") == "menu"


def _found(checked: sources.Checked) -> list[_Text]:
    program, found = checked.program, []
    games = _games(program)
    with_manifests = {name for game in games for name in program.in_order(f"tapbank.{game}.manifest", {})}
    for literal in checked.texts:
        module = program.module_of[literal]
        user: ast.AST = literal
        while not isinstance(user, ast.Call | ast.stmt):
            user = module.parent[user]
        call = word(user.func) or getattr(user.func, "attr", "") if isinstance(user, ast.Call) else ""
        section = module.name.split(".")[1]
        if section not in ("money", *games):
            section = _PLATFORM
        elif module.name in with_manifests and not _is_in_a_games_menu(module, literal):
            section += " box"
        found.append(_Text(str(literal.value), call, section, module.path, literal.lineno))
    return found


@functools.cache
def _all() -> list[_Text]:
    return _found(sources.checked(sources.read()))


def english(call: str | None = None) -> list[str]:
    return list(dict.fromkeys(text.english for text in _all() if call in (None, text.call)))


@functools.cache
def by_section() -> dict[str, list[str]]:
    """Where each text belongs: in the section that is in memory whenever it can be shown, and in no wider one."""
    widest = {text.english: text.section for text in _all() if text.section.endswith(" box")}
    widest |= {text.english: text.section for text in _all() if text.section == _PLATFORM}
    sections: dict[str, dict[str, None]] = {text.section: {} for text in _all()}
    for text in _all():
        sections[widest.get(text.english, text.section)][text.english] = None
    return {name: list(found) for name, found in sections.items()}


def _fault(text: str) -> str:
    if len(text.encode()) >= packed.LONGEST or "\0" in text:
        return f"a text takes at most {packed.LONGEST - 1} bytes, none of them zero. Write a shorter one."
    return "a field cannot look into its value. Write {0}, and pass the value itself." * looks_into_values(text)


def _of_language(code: str, wanted: set[str]) -> Iterator[str]:
    path = f"tapbank/ui/lang/{code}.txt"
    for number, data in enumerate(paths.firmware_files()[path].read_bytes().split(b"\n"), 1):
        line = data.decode(errors="replace").strip().replace("\\n", "\n")
        english, *own = line.split(" => ")
        if "\ufffd" in line or len(own) > 1 and not line.startswith("#"):
            yield at(path, number, "write `English => translation`, once in a line, in UTF-8.")
        elif own and english in wanted and (fault := _fault(own[0])):
            yield at(path, number, fault)


def _sections_by_game(program: Program) -> list[set[str]]:
    """The sections that the sources hold while each game is on, as the manifests list them."""

    def listed(game: str, keyword: str) -> set[str]:
        given = (one for one in program.modules[f"tapbank.{game}.manifest"].nodes if getattr(one, "arg", "") == keyword)
        return {str(node.value) for node in walk(*given) if isinstance(node, ast.Constant)}

    always = {"", _PLATFORM}.union(*(listed(game, "box_texts") for game in _games(program)))
    return [always | listed(game, "texts") for game in _games(program)]


def _of_sections(code: str, found: list[_Text], program: Program) -> Iterator[str]:
    """The build has every translation at hand, and the sources only those in the open game's sections."""
    places: dict[str, set[str]] = {}
    for section, text, _ in lang.lines(code):
        places.setdefault(text, set()).add(section)
    for held in _sections_by_game(program):
        for one in found:
            if one.section in held and one.english in places and not held & places[one.english]:
                yield at(one.path, one.line, f"{code}.txt has this text in another section. Put it in [{one.section}].")


def packed_texts(texts: list[str]) -> tuple[dict[str, int], dict[str, bytes]]:
    """Each text's number, and each language's bytes. A text has the same place in all, in English if need be."""
    translated = {code: {text: own for _, text, own in lang.lines(code)} for code in lang.codes()}
    numbers, languages = {}, dict.fromkeys(translated, packed.MARK)
    for text in dict.fromkeys(texts):
        numbers[text] = number = math.ceil(max(map(len, languages.values())) / packed.STRIDE)
        for code, own in translated.items():
            data = own.get(text, text).encode() + b"\0"
            languages[code] = languages[code].ljust(number * packed.STRIDE, b"\0") + data
    return numbers, languages


def number_texts(checked: sources.Checked) -> dict[str, bytes]:
    """Puts a number in place of each text, so that texts cost no heap. Returns each language's bytes, by its code."""
    found, others = _found(checked), lang.codes()[1:]
    refuse(at(text.path, text.line, fault) for text in found if (fault := _fault(text.english)))
    refuse(why for code in others for why in _of_language(code, {text.english for text in found}))
    refuse(why for code in others for why in _of_sections(code, found, checked.program))
    numbers, languages = packed_texts([text.english for text in found])
    for literal in checked.texts:
        literal.value = numbers[str(literal.value)]
    return languages


def list_languages(program: Program) -> None:
    """Fills in `LANGUAGES` in `ui/packed.py`."""
    rows = tuple((code, lang.name(code), lang.Texts(code, ()).thousands) for code in lang.codes())
    for target in program.bindings((sources.module_name(sources.PACKED), "LANGUAGES")):
        setattr(program.parent(target), "value", ast.parse(repr(rows), mode="eval").body)  # noqa: B010
