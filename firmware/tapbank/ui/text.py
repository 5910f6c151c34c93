"""Words and amounts in the chosen language. The English text is the key, so English needs no table.

A text is a literal in a call of `tr`, or a value in a constant whose name ends in `_TEXT`: the tests find them so.
"""

import sys

from tapbank import cards

TOKEN_TEXT = ("Car", "Helicopter", "Boat", "Jet", "Cat", "Dog", "Hat", "Duck")

language = "en"
_texts: "dict[str, str]" = {}
_thousands = ","


def load(code: str) -> "tuple[str, str, dict[str, str]]":
    """A language's own name, its thousands separator and its texts. Raises ImportError."""
    if code == "en":
        return "English", ",", {}
    name = "tapbank.ui.lang." + code
    __import__(name)
    module = sys.modules.pop(name)
    delattr(sys.modules["tapbank.ui.lang"], code)
    return module.NAME, module.THOUSANDS, module.TEXTS


def use(code: str) -> None:
    global language, _texts, _thousands
    if code != language:
        try:
            _, _thousands, _texts = load(code)
            language = code
        except ImportError:  # a language that this unit no longer has
            use("en")


def tr(english: str, *values: object) -> str:
    text = _texts.get(english, english)
    return text.format(*values) if values else text


def money(amount: int) -> str:
    return "M" + f"{amount:,}".replace(",", _thousands)


def token_name(token: int) -> str:
    return tr(TOKEN_TEXT[token])


def card_name(card: int) -> str:
    if cards.is_bank(card):
        return token_name(card)
    if cards.is_deed(card):
        return tr("Deed {0}", cards.deed_number(card))
    return cards.EVENTS[card - cards.FIRST_EVENT][1]
