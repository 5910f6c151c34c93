"""The worked examples in the contributors' guide, applied to a copy of the package and played there."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from helpers import ROOT

from tapbank.host_sim import paths

GUIDE = (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8")
POWER_CUT = "power off\npower on\n"
TAPBANK = "from tapbank.tools.launcher import main; main()"
# In place of each script's power cut, the game moves to another unit through a backup.
THROUGH_A_BACKUP = f"""
import pathlib
from helpers import Rig, backup_of, restored
for script in sorted(pathlib.Path("scripts").iterdir()):
    before, after = script.read_text(encoding="utf-8").split({POWER_CUT!r})
    Rig(image=restored(backup_of(Rig().do(before)))).do(after)
    print(script.name)
"""


def blocks(language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", GUIDE)


def patched(text, hunk):
    before, after = (re.sub(r"(?m)^.", "", re.sub(rf"(?m)^[{other}].*\n", "", hunk)) for other in "+-")
    assert text.count(f"\n{before}") == 1, f"the guide's lines are not in the file, or not only once:\n{before}"
    return text.replace(f"\n{before}", f"\n{after}")


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    """A folder with the changed package, laid out as it is installed, and with the guide's scripts."""
    folder = tmp_path_factory.mktemp("guide")
    shutil.copytree(paths.PACKAGE, folder / "tapbank")
    for part in ("boards", "host_sim", "tools"):
        shutil.copytree(ROOT / part, folder / "tapbank" / part)
    shutil.copytree(ROOT / "firmware", folder / "tapbank" / "firmware", ignore=shutil.ignore_patterns("tapbank"))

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


def python_in(folder, code, *arguments):
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT / "tests" / "support")])}
    command = [sys.executable, "-c", code, *arguments]
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("flags", [[], ["--built"]], ids=["sources", "build"])
def test_the_examples_play_through_a_power_cut(copy, flags):
    assert [POWER_CUT in script for script in blocks("tap")] == [True] * 3
    python_in(copy, TAPBANK, "run", *flags, "scripts")


def test_the_examples_go_on_from_a_backup(copy):
    assert python_in(copy, THROUGH_A_BACKUP).split() == ["0.tap", "1.tap", "2.tap"]
