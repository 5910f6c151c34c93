"""The `expect` commands that every game shares."""

import unicodedata

from tapbank import cards
from tapbank.host_sim.script.player import Player, Unmet
from tapbank.host_sim.script.words import BadLine, Command, Words


def check(what: str, expected: object, found: object) -> None:
    if expected != found:
        raise Unmet(f"{what} {expected}".strip(), str(found))


def named(tokens: list[int]) -> str:
    return " ".join(cards.TOKENS[token] for token in sorted(set(tokens))) or "none"


def check_plays(token: int, players: tuple[int, ...] | list[int]) -> None:
    if token not in players:
        raise Unmet(f"{cards.TOKENS[token]} in the game", f"the players {named(list(players))}")


def _verdict(expected: str) -> Command:
    verdicts = {None: "no card yet", True: "refused", False: "accepted"}
    return Command(
        lambda player: check("the last card", expected, verdicts[player.nothing_to_pick or player.view().refused])
    )


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).casefold().split())


def _screen(player: Player, text: str) -> None:
    shown = " ".join(player.view().lines())
    if _folded(text) not in _folded(shown):
        raise Unmet(f'"{text}" on the screen', f'"{shown}"' if shown else "nothing on it")


def _text(words: Words) -> str:
    text = words.raw("a text in quotes")
    if not text.strip():
        raise BadLine("the text is empty")
    return text


EXPECT = {
    "accepted": _verdict("accepted"),
    "refused": _verdict("refused"),
    "screen": Command(_screen, (_text,)),
}
