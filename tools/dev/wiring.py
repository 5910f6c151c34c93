"""`python -m tapbank.tools.dev.wiring` writes the lists of wires and the pictures in boards/wiring/."""

from pathlib import Path

from tapbank.host_sim import paths, profiles
from tapbank.host_sim.errors import write_whole
from tapbank.host_sim.profiles import Profile
from tapbank.tools.dev import breadboard, breadboard_picture, schematic
from tapbank.tools.dev.wires import CELLS, PINS, READER, SWITCH

FOLDER = paths.BOARDS / "wiring"
DRAWN = {
    "pico": "4-pin I2C screen (profiles pico, pico-w, pico2 and pico2-w)",
    "pico-spi": "7-pin SPI screen (profiles pico-spi, pico-spi-sh1106 and pico-spi-ssd1309)",
}


def wire_list(profile: Profile) -> str:
    """Returns the profile's wires in Markdown, with a row for each."""
    layout = breadboard.layout(profile)
    rows: list[tuple[object, ...]] = [("Part", "Its pin", "Breadboard", "Reaches", "Pico pin"), ("---",) * 5]
    rows += [(link.part, link.ends, f"{link.start} to {link.end}", PINS[link.pin], link.pin) for link in layout.links]
    for lead in layout.leads:
        reaches = (PINS[lead.pin], lead.pin) if lead.pin else ("the diode's plain end", "")
        rows.append((lead.part, lead.marking, lead.hole, *reaches))
    rows += [(CELLS, "+ (red)", "", f"the {SWITCH.lower()}'s other leg", ""), (READER, "IRQ", "", "nothing", "")]
    return "".join(f"| {' | '.join(map(str, row))} |\n" for row in rows)


def page() -> str:
    """Returns the text of boards/wiring/README.md."""
    text = "# Wiring\n\n`python -m tapbank.tools.dev.wiring` writes this page and its pictures from the profiles.\n"
    for name, title in DRAWN.items():
        text += f"\n## {title}\n\n![On a breadboard]({name}-breadboard.svg)\n\n![Circuit diagram]({name}.svg)\n\n"
        text += wire_list(profiles.load(name))
    return text


def write_all(folder: Path = FOLDER) -> None:
    folder.mkdir(exist_ok=True)
    for name in DRAWN:
        profile = profiles.load(name)
        write_whole(folder / f"{name}.svg", schematic.diagram(profile).encode())
        write_whole(folder / f"{name}-breadboard.svg", breadboard_picture.picture(profile).encode())
    write_whole(folder / "README.md", page().encode())


if __name__ == "__main__":
    write_all()
