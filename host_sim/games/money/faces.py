"""The streets' colours, for the printed cards and the browser page."""

from typing import Any

from tapbank.host_sim.colours import paint
from tapbank.money.rules import streets

# By the names in `streets.GROUP_NAMES`.
GROUP_COLOURS = {
    "brown": "#85522f",
    "light-blue": "#a9dcf5",
    "pink": "#c93384",
    "orange": "#f5942b",
    "red": "#d42a30",
    "yellow": "#f9dc3c",
    "green": "#178347",
    "dark-blue": "#1c4b9c",
}


def colour_of(street: int) -> str:
    return GROUP_COLOURS[streets.GROUP_NAMES[streets.group_of(street)]]


def groups() -> list[dict[str, Any]]:
    return [
        {"name": name.replace("-", " "), "deeds": deeds, **paint(GROUP_COLOURS[name])}
        for name, deeds in zip(streets.GROUP_NAMES, streets.GROUPS, strict=True)
    ]
