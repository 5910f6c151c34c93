import pytest
from PIL import Image, ImageSequence

from tapbank.tools.dev import pictures

SCRIPTS = sorted(pictures.FOLDER.glob("*.tap"))


def alike(one, other):
    """Outside the assert, or `pytest -v` would diff the pixels for minutes."""
    return one.convert("RGB").tobytes() == other.convert("RGB").tobytes()


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.stem)
def test_the_committed_screens_are_the_firmwares(script):
    gallery = pictures.GALLERY.read_text(encoding="utf-8")
    for name, (picture, said) in pictures.screens_of(script).items():
        with Image.open(pictures.FOLDER / f"{name}.png") as committed:
            assert alike(committed, picture), f"{name}: run make pictures"
        assert f"![{said}](../pictures/{name}.png)" in gallery


def test_the_animation_is_made_of_those_screens():
    with Image.open(pictures.FOLDER / "purchase-and-rent.gif") as animation:
        for frame, name in zip(ImageSequence.Iterator(animation), pictures.ANIMATION, strict=True):
            with Image.open(pictures.FOLDER / f"{name}.png") as screen:
                assert alike(frame, screen), f"{name}: run make pictures"
