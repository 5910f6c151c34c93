"""Words and amounts in the chosen language. The English text is the key, so English needs no table.

A text is a literal in a call of `tr`, `Refusal`, `Kind` or `Setting`, a label in a manifest's menu, or a value in a
constant whose name ends in `_TEXT`: the tests and the build find them so. In the build it is a number, so
nothing but `tr` may look into it.
"""

from tapbank.loader import Feature

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Language = tuple[str, str, dict[str, dict[str, str]]]

TOKEN_TEXT = ("Car", "Helicopter", "Boat", "Jet", "Cat", "Dog", "Hat", "Duck")

language = "en"
_sections: "Sequence[str]" = ()
_texts: "dict[str, str]" = {}
_thousands = ","


def load(code: str) -> "Language":
    """A language's own name, its thousands separator, and its texts by section. Raises ImportError."""
    file: "Feature[Language]" = Feature("tapbank.ui.lang." + code, "LANGUAGE")
    with file as loaded:
        return loaded


def use(code: str, sections: "Sequence[str]") -> None:
    """Only these sections stay in memory."""
    global language, _sections, _texts, _thousands
    if code == language and sections == _sections:
        return
    _texts = {}
    try:
        _, _thousands, by_section = load(code)
    except ImportError:  # a language that this unit no longer has
        code = "en"
        _, _thousands, by_section = load(code)
    language, _sections = code, sections
    if by_section:
        _texts = by_section[sections[0]]
        for section in sections[1:]:
            _texts.update(by_section[section])


def tr(english: str, *values: object) -> str:
    text = _texts.get(english, english)
    return text.format(*values) if values else text


def money(amount: int) -> str:
    return "M" + f"{amount:,}".replace(",", _thousands)


def token_name(token: int) -> str:
    return tr(TOKEN_TEXT[token])
