"""`make pictures`: every picture in the README and the manual, from the scripts in docs/pictures/."""

from pathlib import Path

from PIL import Image

from tapbank.host_sim import paths, pictures
from tapbank.host_sim.script import parser, runner
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator, fresh_image

DOCS = paths.HOST_SIM.parent / "docs"
FOLDER = DOCS / "pictures"
GALLERY = DOCS / "playing" / "screens.md"
ANIMATION = ("home", "deed-for-sale", "receipt-buy", "deed-owned", "receipt-rent")
_FRAME_MS = 1800


def screens_of(script: Path) -> dict[str, tuple[Image.Image, str]]:
    """Returns each screenshot's picture and text, by name."""
    taken = {}
    with Simulator(fresh_image(blank=script.stem == "wizard")) as unit:
        player = Player(unit)

        def take(path: Path) -> None:
            taken[path.stem] = pictures.enlarged(unit.pixels()), " / ".join(player.view().lines())

        player.save_picture = take
        unit.power_on()
        runner.run(player, parser.parse(script.read_bytes(), script.name), script.name)
    return taken


def gallery(scripts: dict[Path, dict[str, tuple[Image.Image, str]]]) -> str:
    text = "# Every screen\n\n`make pictures` takes these from the firmware, with the scripts in `docs/pictures/`.\n"
    for script, screens in scripts.items():
        title = script.read_text(encoding="utf-8").splitlines()[0].lstrip("# ").split(" (")[0]
        text += f"\n## {title}\n\n" + "".join(
            f"![{said}](../pictures/{name}.png)\n" for name, (_, said) in screens.items()
        )
    return text


def main() -> None:
    from tapbank.tools.dev import icons, mip_package, page_picture, wiring

    icons.write()
    scripts = {script: screens_of(script) for script in sorted(FOLDER.glob("*.tap"))}
    screens = {name: picture for taken in scripts.values() for name, (picture, _) in taken.items()}
    for old in FOLDER.glob("*.png"):
        old.unlink()
    for name, picture in screens.items():
        picture.save(FOLDER / f"{name}.png", optimize=True)
    first, *rest = (screens[name] for name in ANIMATION)
    first.save(FOLDER / "purchase-and-rent.gif", save_all=True, append_images=rest, duration=_FRAME_MS, loop=0)
    GALLERY.write_text(gallery(scripts), encoding="utf-8")
    wiring.write_all()
    mip_package.write()
    page_picture.write(FOLDER / "page.png", FOLDER / "scoreboard.png")
    page_picture.write_phone(FOLDER / "phone.png")


if __name__ == "__main__":
    main()
