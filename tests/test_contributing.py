"""The worked examples in the contributors' guide, applied to a copy of the package and played there."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, slow

from tapbank.host_sim import paths

GUIDE = (ROOT / "docs" / "developing" / "contributing.md").read_text(encoding="utf-8")
POWER_CUT = "power off\npower on\n"
TAPBANK = "from tapbank.tools.launcher import main; main()"
# In place of each script's power cut, the game moves to another unit through a backup.
THROUGH_A_BACKUP = f"""
import pathlib
from helpers import Rig, backup_of, restored
for script in sorted(pathlib.Path("scripts").iterdir()):
    before, after = script.read_text(encoding="utf-8").split({POWER_CUT!r})
    Rig(image=restored(backup_of(Rig().run(before)))).run(after)
    print(script.name)
"""


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", GUIDE)


def patched(text, hunk):
    before, after = (re.sub(r"(?m)^.", "", re.sub(rf"(?m)^[{other}].*\n", "", hunk)) for other in "+-")
    assert text.count(f"\n{before}") == 1, (
        f"bring this example in docs/developing/contributing.md up to date:\n{before}"
    )
    return text.replace(f"\n{before}", f"\n{after}")


def copy_package(folder):
    """Lays the package out as it is installed."""
    shutil.copytree(paths.PACKAGE, folder / "tapbank")
    for part in ("boards", "host_sim", "tools"):
        shutil.copytree(ROOT / part, folder / "tapbank" / part)
    shutil.copytree(ROOT / "firmware", folder / "tapbank" / "firmware", ignore=shutil.ignore_patterns("tapbank"))


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """A folder with the changed package, and with the guide's scripts."""
    if (paths.PACKAGE / "race").exists():
        pytest.skip("the guide's examples have been applied to this checkout")
    copy_package(folder := tmp_path_factory.mktemp("guide"))
    files = {f"scripts/{at}.tap": script for at, script in enumerate(blocks("tap"))}
    files |= dict(block.removeprefix("# firmware/").split("\n", 1) for block in blocks("python"))
    for change in re.split(r"(?m)^--- firmware/", "".join(blocks("diff")))[1:]:
        name, hunks = change.split("\n", 1)
        for hunk in hunks.split("@@\n"):
            files[name] = patched(files.get(name) or (folder / name).read_text(encoding="utf-8"), hunk)
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def python_in(folder, code, *arguments, exit_code=0):
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT / "tests" / "support")])}
    command = [sys.executable, "-c", code, *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == exit_code, done.stdout + done.stderr
    return done.stderr if exit_code else done.stdout


@pytest.mark.parametrize("flags", [[], slow(["--built"])], ids=["sources", "build"])
def test_the_examples_play_through_a_power_cut(copy, flags):
    assert [POWER_CUT in script for script in blocks("tap")] == [True] * 3
    python_in(copy, TAPBANK, "run", *flags, "scripts")


def test_the_examples_go_on_from_a_backup(copy):
    assert python_in(copy, THROUGH_A_BACKUP).split() == ["0.tap", "1.tap", "2.tap"]


@pytest.mark.parametrize("slip", ["def broken(:", "from tapbank.marks import NOPE", "X = undefined"])
def test_a_slip_in_a_module_that_the_tools_import_is_named_by_its_line(slip, tmp_path):
    copy_package(tmp_path)
    module = tmp_path / "tapbank" / "cards.py"
    module.write_text(f"{slip}\n{module.read_text()}")
    said = python_in(tmp_path, TAPBANK, "build", "out", exit_code=2)
    assert said.startswith("firmware/tapbank/cards.py:1: this module cannot be imported")
