"""Words and amounts in the chosen language. The English text is the key, so English needs no file.

A text is a literal that is marked `translatable`, or that goes to a parameter of the type `Text`, as `tr` has.
In the build it is a number, so nothing but `tr` may look into it.
"""

from tapbank.loader import CACHE
from tapbank.marks import build_aware, translatable
from tapbank.ui import lang

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Sequence, Text

TOKEN_TEXT = translatable(("Car", "Helicopter", "Boat", "Jet", "Cat", "Dog", "Hat", "Duck"))

USUAL_SIGN = "M"

language = "en"
sign = USUAL_SIGN  # This stands in front of every amount.
token_names: "Sequence[str]" = ()  # These are the family's names by token, with "" where a card keeps its own.
_sections: "Sequence[str]" = ()
_texts = lang.Texts(language, _sections)


def use(code: str, sections: "Sequence[str]") -> None:
    """Changes the language, and keeps only these sections of it in memory."""
    global language, _sections, _texts
    if code == language and sections == _sections:
        return
    _texts = lang.Texts("en", ())  # This frees the last language first.
    language, _sections = code if code in lang.codes() else "en", sections  # This unit may no longer have the language.
    _texts = lang.Texts(language, sections)


def use_names(names: "Sequence[str]") -> None:
    global token_names
    token_names = names


def use_sign(own: str) -> None:
    global sign
    sign = own + " " * (len(own) > 1) if own else USUAL_SIGN


@build_aware
def tr(english: "Text", *values: object) -> str:
    text = CACHE.get(english) or _texts.get(english)  # type: ignore[call-overload]
    return text.format(*values) if values else text


def separator() -> str:
    """Returns the language's mark between thousands."""
    return _texts.thousands


def figure(amount: int) -> str:
    """Writes a number as 1,500, 640k or 15.64M. From ten million on, a + stands for what is left out."""
    if 0 <= amount < 1000:
        return str(amount)
    if 0 <= amount < 100_000:
        return "%d%s%03d" % (amount // 1000, _texts.thousands, amount % 1000)
    if amount < 0 or (amount % 1000 and amount < 10_000_000):
        return f"{amount:,}".replace(",", _texts.thousands)
    if amount < 1_000_000:
        return "%dk" % (amount // 1000)
    places = 3 if amount < 100_000_000 and not amount % 1000 else 2 if amount < 1_000_000_000 else 0
    part, rest = divmod(amount % 1_000_000, 10 ** (6 - places))
    decimals = str(10**places + part)[1:].rstrip("0")
    point = "." if _texts.thousands == "," else ","
    return "%d%sM%s" % (amount // 1_000_000, decimals and point + decimals, "+" if rest else "")


def money(amount: int) -> str:
    return sign + figure(amount)


def token_name(token: int) -> str:
    return (token_names[token] if token < len(token_names) else "") or tr(TOKEN_TEXT[token])
