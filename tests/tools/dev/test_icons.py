import itertools

from tapbank import fast
from tapbank.host_sim import icons as drawn
from tapbank.tools.dev import icons as packer
from tapbank.ui import icons


def every(module):
    named = [value for name, value in vars(module).items() if name.isupper()]
    return [art for value in named for art in (value if isinstance(value, tuple) else [value])]


def test_the_firmwares_icons_are_current():
    assert packer.FILE.read_text(encoding="utf-8") == packer.source(), "run `make pictures`"


def test_a_packed_icon_draws_the_same_pixels_either_way_round():
    pairs = list(zip(every(drawn), every(icons), strict=True))
    for pair, (x, y, step) in itertools.product(pairs, [(3, 5, 1), (40, 55, -1), (120, -4, 1)]):
        frames = [bytearray(b"\x11" * 1024) for _ in pair]
        for frame, art in zip(frames, pair, strict=True):
            fast.run_art(frame, art, len(art), x, y, step)
        assert frames[0] == frames[1] != b"\x11" * 1024
    assert 2 * sum(map(len, every(icons))) < sum(map(len, every(drawn)))
