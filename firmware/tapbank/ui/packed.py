"""A language's texts as the build packs them. There the code has a number in place of each English text."""


def key(section: int, place: int) -> int:
    return section + 1 << 10 | place


class Packed:
    """A section is where each text starts and the last one ends, in two bytes each, and then the texts."""

    def __init__(self, section: int, data: bytes) -> None:
        self._sections = {section + 1: data}

    def update(self, other: "Packed") -> None:
        self._sections.update(other._sections)

    def get(self, key: "int | str", otherwise: str) -> str:
        if not isinstance(key, int):
            return otherwise
        data, at = self._sections[key >> 10], (key & 1023) * 2
        return data[data[at] | data[at + 1] << 8 : data[at + 2] | data[at + 3] << 8].decode()
