"""The parts that put the page in the unit's language, with the family's names."""

import functools
from typing import Any

from tapbank import cards
from tapbank.host_sim import language
from tapbank.ui import lang
from tapbank.ui.text import token_name


@functools.lru_cache(maxsize=4)
def parts(code: str, token_names: tuple[str, ...]) -> dict[str, Any]:
    with language.spoken(code, token_names):
        names = [token_name(token) for token in range(len(cards.TOKENS))]
    texts = language.texts(code)
    code = code if texts else "en"  # a real unit may have a language that this computer lacks
    words = {"language": code, "thousands": lang.Texts(code, ()).thousands, "texts": texts}
    return {"words": words, "names": names, "language": code}
