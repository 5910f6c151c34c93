"""The real main.py and the compiled modules, on unix MicroPython."""

import pytest
from helpers import ROOT, START, commands_of, tapbank

from boards import firmware_for
from tapbank.host_sim import paths
from tapbank.host_sim.script.runner import Failed
from tapbank.host_sim.simulator import fresh_image
from tapbank.host_sim.storage import images
from tapbank.tools.device import build

RELEASED_MAIN = (ROOT / "tests" / "format-1" / "main.py.txt").read_bytes()


@pytest.mark.slow
def test_the_command_plays_a_script_from_the_build():
    done = tapbank("run", "--built", ROOT / "scenarios" / "slips" / "put-it-right.tap")
    assert (done.returncode, done.stdout.count(": ok")) == (0, 1), done.stdout


def test_the_build_shows_what_the_sources_show_in_every_feature(new_unit):
    tour = "press down; tap car; tap helicopter; press back; choose self-test; press back; choose guided; tap car;"
    tour += "tap helicopter; press ok; roll 1 2; tap car; power off; power on; choose end-game; press ok; press ok;"
    tour += "choose new-game; press ok; choose bridge; tap car; tap helicopter; press ok; roll 3 idol; wait 9s"
    built, source = (new_unit(image=fresh_image(True), built=files) for files in (firmware_for(), None))
    for line in commands_of(tour):
        assert built.run(line).unit.pixels() == source.run(line).unit.pixels(), line
    assert built.view.language == "no"


def test_a_broken_start_up_fails_the_script_with_its_cause(new_unit):
    source = (paths.PACKAGE / "quick_import.py").read_text().replace("(self._folder, _MOUNT)", "(self._foldr, _MOUNT)")
    broken = firmware_for() | {"tapbank/quick_import.mpy": build.compiled("tapbank/quick_import.py", source)}
    with pytest.raises(Failed, match="(?s)it has stopped.*_foldr"):
        new_unit("tap car", built=broken)


def test_a_crash_in_the_build_costs_one_restart(new_unit):
    one = new_unit(START + "; tap deed 1; tap car", built=firmware_for())
    one.probe("loop.step = None")
    one.unit.wait(100)
    assert one.run("expect deed 1 car 1").unit.restarts == 1


def test_a_crash_log_has_the_real_names_of_functions(new_unit):
    one = new_unit(START, built=firmware_for())
    one.probe(f"unit.play.{build.linked().attributes['journal']} = None")
    one.player.tap(0)
    log = images.files_in(one.unit.bench.flash.image)["data/crash.log"].decode()
    assert all(f", in {name}\n" in log for name in ("_answer", "count_wins")), log
    assert '"tapbank/app_main_loop.py"' in log


def test_the_main_py_of_release_1_starts_the_sources_that_mip_installs(new_unit):
    sources = {name: path.read_bytes() for name, path in paths.firmware_files().items()}
    files = sources | {"main.py": RELEASED_MAIN, "board_profile.py": (paths.BOARDS / "pico.py").read_bytes()}
    new_unit(f'choose settings language no; {START}; tap deed 1; tap car; expect screen "Bil kjøper"', built=files)


def test_a_build_cannot_run_on_cpython():
    done = tapbank("run", "--built", "--runtime", "cpython", "-")
    assert (done.returncode, "only MicroPython" in done.stderr) == (2, True)


@pytest.mark.parametrize("game", ["choose bridge", "choose classic"])
def test_a_stale_pointer_does_not_keep_a_game_in_memory(new_unit, game):
    free = "import gc; gc.collect(); result = gc.mem_free()"
    one = new_unit(f"{game}; tap car; tap boat; press ok", built=firmware_for())
    one.probe("import sys; sys.path.append(unit.play)")
    kept = one.run("choose new-game; press ok").probe(free)
    one.probe("import sys; sys.path.pop()")
    assert one.probe(free) - kept < 30_000  # Its data stays, but its code and pictures do not.


def test_the_shared_menu_entries_bring_nothing_of_another_game(new_unit):
    one = new_unit(f"choose classic; {START}", built=firmware_for())
    for entry in ("standings", "correct", "join", "trade; tap car", "end-game; press ok; press ok"):
        loaded = one.run(f"choose {entry}").probe("import sys; result = list(sys.modules)")
        assert build.built_name("classic_play") in loaded and build.built_name("banking_play") not in loaded
        one.run("press back")
