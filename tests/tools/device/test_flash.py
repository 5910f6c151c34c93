"""`tapbank flash`, through the real mpremote to the unix MicroPython."""

import loopback
import pytest
from helpers import ROOT, format_1_files, tapbank

import boards
from boards import firmware_for
from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError
from tapbank.tools.device import hardware, pico, update

unix_board, command, web = boards.unix_board, boards.command, loopback.web

THEIRS = dict.fromkeys(
    ("data/cards.a", "data/banking/x.mpy", "boot.py", "mine.mpy", "lib/ssd1306.py", "tapbank/notes.txt"), b"# mine"
)


@pytest.fixture
def flash(command, unix_board, web):
    return lambda *flags: command("flash", "--port", unix_board.port, *flags)


@pytest.fixture
def posing_as(monkeypatch):
    """The unix port answers as another board."""

    def pose(machine, platform="rp2"):
        def init(board, *arguments, real=pico.Board.__init__):
            real(board, *arguments)
            board.machine, board.platform = machine, platform

        monkeypatch.setattr(pico.Board, "__init__", init)

    return pose


def some_modules(count):
    return sorted(path for path in firmware_for() if path.startswith("tapbank/"))[-count:]


@pytest.mark.slow
def test_a_first_install_by_the_installed_command(unix_board):
    done = tapbank("flash", "--port", unix_board.port)
    count = len(firmware_for())
    assert done.returncode == 0 and f"[{count}/{count}] main.py" in done.stdout
    assert unix_board.files() == firmware_for()


def test_only_what_changed_is_copied_and_only_ours_is_removed(flash, unix_board):
    (changed,) = some_modules(1)
    stale = ("tapbank/gone/old.mpy", changed.replace(".mpy", ".py"), "lib/tapbank/unit.py")
    unix_board.put(firmware_for() | THEIRS | dict.fromkeys((changed, *stale), b"old"))
    assert "2 copied, 3 removed" in flash()
    assert unix_board.files() == firmware_for() | THEIRS
    assert not (unix_board.root / "tapbank/gone").exists() and not (unix_board.root / "lib/tapbank").exists()
    unix_board.received = 0
    assert "up to date" in flash()
    assert unix_board.received < 4000


def test_a_unit_with_release_1_loses_its_modules_and_keeps_its_data(flash, unix_board):
    modules = ("__init__", "unit", "banking/__init__", "banking/rules", "ui/__init__", "ui/text", "ui/lang/no")
    old = {f"tapbank/{name}.mpy": b"M" for name in modules} | {"board_profile.mpy": firmware_for()["board_profile.mpy"]}
    unix_board.put(old | format_1_files() | {"main.py": (ROOT / "tests" / "format-1" / "main.py.txt").read_bytes()})
    flash()
    assert unix_board.files() == firmware_for() | format_1_files()
    assert not (unix_board.root / "tapbank/banking").exists()


@pytest.mark.slow
def test_wherever_the_cable_is_pulled_no_mix_can_run_and_a_second_try_mends_it(flash, unix_board):
    new = firmware_for() | THEIRS
    old = new | dict.fromkeys([*some_modules(2), "tapbank/gone.mpy"], b"old")
    unix_board.put(old)
    flash()
    seen = set()
    for cut in range(1500, whole := unix_board.received, whole // 12):
        unix_board.put(old)
        unix_board.cut_after = cut
        try:
            flash()
        except UserError as error:
            assert "was lost" in str(error)
        unix_board.plug_in_again()
        left = {path: data for path, data in unix_board.files().items() if path != pico.DRAFT}
        seen.add("old" if left == old else "new" if left == new else left["main.py"])
        flash()
        assert unix_board.files() == new
    assert seen - {"new"} == {"old", update.UNFINISHED}


def test_a_users_own_program_and_library_are_set_aside(flash, unix_board):
    unix_board.put(firmware_for() | {"main.py": b"blink()", "main.py.bak": b"older", "ssd1306.py": b"# mine"})
    assert "main.py is kept as main.py.bak1" in flash("--board", "pico-spi")
    kept = {"main.py.bak": b"older", "main.py.bak1": b"blink()", "ssd1306.py.bak": b"# mine"}
    assert unix_board.files() == firmware_for("pico-spi") | kept


def test_the_profile_stays_until_another_is_named(flash, unix_board):
    unix_board.put(firmware_for("pico-spi"))
    said = flash()
    assert "Keeping the profile pico-spi" in said and "up to date" in said
    flash("--board", "pico")
    assert unix_board.files() == firmware_for()


def test_a_damaged_profile_is_replaced(flash, unix_board):
    unix_board.put(firmware_for() | {"board_profile.mpy": b"junk"})
    assert "is damaged" in flash()
    assert unix_board.files() == firmware_for()


def test_a_mip_install_is_replaced_but_its_profile_is_kept(flash, unix_board):
    profile = {"board_profile.py": (paths.BOARDS / "pico.py").read_bytes() + b"# my notes\n"}
    unix_board.put({f"lib/{name}": path.read_bytes() for name, path in paths.firmware_files().items()})
    unix_board.put(profile | {"main.py": paths.MAIN.read_bytes()})
    flash()
    assert unix_board.files() | {"board_profile.mpy": firmware_for()["board_profile.mpy"]} == firmware_for() | profile
    flash("--board", "pico")
    assert unix_board.files() == firmware_for() | {"board_profile.py.bak": profile["board_profile.py"]}


def test_an_edition_stays_until_it_is_taken_off(flash, unix_board, command, tmp_path):
    unix_board.put(firmware_for())
    command("edition", "template", tmp_path / "family.csv")
    flash("--edition", tmp_path / "family.csv")
    with_edition = unix_board.files()
    assert "own_edition.mpy" in with_edition
    assert "Keeping your own edition" in flash()
    assert unix_board.files() == with_edition
    flash("--no-edition")
    assert unix_board.files() == firmware_for()


def test_the_board_that_answers_chooses_the_profile(flash, unix_board, posing_as):
    posing_as("Raspberry Pi Pico W with RP2040")
    with pytest.raises(UserError, match="profile pico is for a Pico, but .* a Pico W. Nothing was copied"):
        flash("--board", "pico")
    assert unix_board.files() == {}
    assert "Using the profile pico-w" in flash()
    assert b"RPI_PICO_W" in unix_board.files()["board_profile.mpy"]


@pytest.mark.parametrize(
    ("machine", "board"),
    [("Raspberry Pi Pico with RP2040", "pico-w"), ("Raspberry Pi Pico2 with RP2350", "pico2-w")],
)
def test_a_radio_profile_stays_on_the_plain_image_even_if_no_radio_is_found(
    flash, unix_board, posing_as, machine, board
):
    posing_as(machine)
    unix_board.put(firmware_for(board))
    assert f"Keeping the profile {board}." in flash()
    assert "up to date" in flash("--board", board)
    with pytest.raises(UserError, match="Nothing was copied"):
        flash("--board", "pico2-w" if board == "pico-w" else "pico-w")
    assert unix_board.files() == firmware_for(board)


def test_our_uf2_is_recommended_where_the_heap_is_smaller_than_was_tested(flash, unix_board, monkeypatch):
    unix_board.put(firmware_for("pico-w"))
    assert "tapbank uf2" not in flash()
    monkeypatch.setattr(hardware, "TESTED_HEAP", 10**9)
    assert "tapbank uf2 --board pico-w --backup unit.json" in flash()


@pytest.mark.parametrize(
    ("platform", "said"), [("esp32", "is no Raspberry Pi Pico"), ("rp2", "no profile for a Gizmo")]
)
def test_an_unknown_board_is_left_alone(flash, unix_board, posing_as, platform, said):
    posing_as("Gizmo", platform)
    with pytest.raises(UserError, match=said):
        flash()
    assert unix_board.files() == {}


def test_a_bad_profile_is_named_before_the_unit_is_disturbed(flash, unix_board):
    with pytest.raises(UserError, match="Did you mean 'pico2'"):
        flash("--board", "pico 2")
    assert unix_board.received == 0
