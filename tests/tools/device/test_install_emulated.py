"""Both ways onto a Pico, on the stock MicroPython image and an emulated RP2040."""

import pytest
from helpers import ROOT, tapbank

from boards import over_a_socket
from tapbank.banking.rules import state
from tapbank.host_sim.bench.emulator import Emulator
from tapbank.host_sim.profiles import libraries
from tapbank.host_sim.simulator import Simulator, fresh_image
from tapbank.host_sim.storage import data, images
from tapbank.money.rules.streets import deed_card
from tapbank.store.journal import Journal
from tapbank.store.tags import Tags
from tapbank.tools.dev.bench import latency, recording, replay
from tapbank.tools.device import build

pytestmark = pytest.mark.emulator

CAR, HELICOPTER, DEED = 0, 1, deed_card(1)
# The wizard asks for four bank cards and then the deeds.
LEARN = [CAR, HELICOPTER, "ok", "ok", DEED, "back"]
PLAY = [CAR, HELICOPTER, "ok", DEED, CAR]


def simulated_screens(panel):
    """The first screen, and the one after each input."""
    with Simulator(fresh_image(blank=True), panel=panel) as unit:
        unit.power_on()
        yield unit.pixels()
        for step in LEARN + PLAY:
            for down in (True, False):
                if isinstance(step, str):
                    unit.set_button(step, down)
                else:
                    (unit.place if down else unit.lift)(data.sticker(step))
                unit.wait(100 if isinstance(step, str) else 300)
            yield unit.pixels()


@pytest.mark.parametrize(("panel", "reader"), [("ssd1306", 0x92), ("sh1106", 0xB2)], ids=["genuine", "clones"])
def test_the_uf2_alone_learns_cards_and_buys_a_deed(either_uf2, tmp_path, panel, reader):
    profile, _ = recording.board_of(either_uf2)
    assert tapbank("uf2", tmp_path / "unit.uf2", "--micropython", either_uf2, "--board", profile.name).returncode == 0
    first, *screens = simulated_screens(panel)
    pico = Emulator(tmp_path / "unit.uf2", profile=profile, panel=panel)
    pico.parts.reader.version = reader
    assert pico.wait_until(lambda: pico.pixels() == first, 4000), pico.serial
    for step, screen in zip(LEARN + PLAY, screens, strict=True):
        if isinstance(step, str):
            pico.press(step)
        else:
            pico.tap(data.sticker(step))
        assert pico.wait_until(lambda screen=screen: pico.pixels() == screen, 2000), (step, pico.serial)
    files = data.MemoryFiles.in_image(pico.file_system())
    assert Tags(files).cards() == {data.sticker(card): card for card in (CAR, HELICOPTER, DEED)}
    game = state.Game.unpack(Journal(files, "banking").head.state)
    assert (game.cash[CAR], game.cash[HELICOPTER], game.deeds[0]) == (1440, 1500, CAR << 4 | 1)
    assert pico.restarts == 0 and b"Traceback" not in pico.serial


def test_a_running_unit_is_updated_and_starts_again(either_uf2):
    profile, blocks = recording.board_of(either_uf2)
    wanted = build.files(libraries.modules_for(profile))
    saved = data.with_cards_learned().by_full_path()
    outdated = min((path for path in wanted if "self_test" in path), default="main.py")
    old = {outdated: wanted[outdated] + b"\n", "tapbank/gone.mpy": b"M"}
    pico = Emulator(either_uf2, images.make(wanted | saved | old, blocks), profile)
    with Simulator() as unit:
        unit.power_on()
        lobby = unit.pixels()
    assert pico.wait_until(lambda: pico.pixels() == lobby, 4000), pico.serial
    output = over_a_socket(pico, "flash")
    assert "with RP2040" in output and f"Keeping the profile {profile.name}." in output and "1 removed" in output
    assert pico.restarts == 0, "the watchdog bit"
    pico.parts.lose_power()  # blanks the panel, so that the next picture is a new one
    assert pico.wait_until(lambda: pico.restarts == 1 and pico.pixels() == lobby, 5000), pico.serial[-300:]
    assert images.files_in(pico.file_system()) == wanted | saved


def test_another_programs_watchdog_is_stopped(either_uf2):
    profile, blocks = recording.board_of(either_uf2)
    wanted = build.files(libraries.modules_for(profile))
    theirs = b"import machine, time\ndog = machine.WDT(timeout=400)\nwhile 1:\n dog.feed()\n time.sleep(.1)\n"
    pico = Emulator(either_uf2, images.make(wanted | {"main.py": theirs}, blocks), profile)
    pico.wait(600)
    assert "main.py is kept as main.py.bak" in over_a_socket(pico, "flash")
    assert pico.restarts == 0
    assert images.files_in(pico.file_system()) == wanted | {"main.py.bak": theirs}


def test_the_main_py_of_release_1_starts_a_build_that_mip_put_in_lib(either_uf2):
    profile, blocks = recording.board_of(either_uf2)
    files = {f"lib/{name}": made for name, made in build.files(libraries.modules_for(profile)).items()}
    files["main.py"] = (ROOT / "tests" / "format-1" / "main.py.txt").read_bytes()
    pico = Emulator(either_uf2, images.make(files | data.with_cards_learned().by_full_path(), blocks), profile)
    tape = replay.record("choose settings language no guided; tap car; tap boat; press ok")
    replay.expect(pico, [tape.first_screen], "power on")
    watch = latency.Stopwatch(pico)
    for step in tape.steps:
        watch.play(step)
    assert pico.pixels() == tape.steps[-1].screen and not pico.restarts
