"""Tapbank as a user installs it, outside the checkout: from a wheel, and from a git URL."""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
import xml.etree.ElementTree as ET
import zipfile
from pathlib import Path

import pypdf
import pytest
from browsers import Served
from helpers import ROOT

import boards
from tapbank import VERSION

ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info")


def run(*command, cwd=None, code=0):
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=ENVIRONMENT, capture_output=True, timeout=400)
    assert done.returncode == code, (done.stdout + done.stderr).decode()
    return done.stdout.decode()


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments)


def committed_copy(folder):
    """The working tree as it stands, in a repository of its own."""
    shutil.copytree(
        ROOT,
        folder,
        ignore=lambda at, names: NOT_SOURCE(at, names) | ({"build", "dist"} if Path(at) == ROOT else set()),
    )
    shutil.copy(ROOT / ".gitignore", folder)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Copy"]):
        run(*git, *step, cwd=folder)
    return folder


def installed(venv, *what):
    """Returns its site-packages."""
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    pip("--python", venv / "bin" / "python", "install", "--no-compile", *what)
    return next(venv.glob("lib/python*/site-packages"))


def package_in(site_packages):
    files = boards.files_under(site_packages / "tapbank")
    assert len(files) > 400
    return files


def check_every_command(venv):
    home = venv.with_name(f"{venv.name}-home")
    home.mkdir()
    command = venv / "bin" / "tapbank"

    def tapbank(*arguments, code=0):
        return run(command, *arguments, cwd=home, code=code)

    where = run(venv / "bin" / "python", "-c", "import tapbank.tools; print(tapbank.tools.__file__)", cwd=home)
    assert Path(where.strip()).resolve().is_relative_to(venv.resolve())
    assert tapbank("--version") == f"tapbank {VERSION}\n"
    assert {"demo", "run", "build", "flash", "labels", "web"} <= set(re.findall(r"[a-z]+", tapbank("--help")))
    assert re.search(r"\bwins?\b", tapbank("demo", "--seed", 1, "--players", 2), re.IGNORECASE)

    (home / "good.tap").write_text(
        "choose settings language no\npress back\ntap car\ntap boat\npress ok\nexpect playing"
    )
    (home / "bad.tap").write_text("expect playing")
    assert tapbank("run", "--runtime", "micropython", "good.tap") == "good.tap: ok\n"
    assert tapbank("run", "--built", "good.tap") == "good.tap: ok\n"
    tapbank("run", "--junit", "report.xml", "good.tap", "bad.tap", code=1)
    assert [case.find("failure") is None for case in ET.parse(home / "report.xml").iter("testcase")] == [True, False]

    tapbank("labels", "cards.pdf")
    assert "Mayfair" in "".join(page.extract_text() for page in pypdf.PdfReader(home / "cards.pdf").pages)

    tapbank("build", "built", "--board", "pico2")
    built = boards.files_under(home / "built")
    assert {"main.py", "tapbank/supervisor.mpy", "tapbank/language_no.mpy"} <= set(built)
    assert not [name for name in built if "host_sim" in name or "tools" in name]
    board = boards.UnixBoard(home / "board")
    try:
        tapbank("flash", "--port", board.port)
        assert board.files()["tapbank/supervisor.mpy"] == built["tapbank/supervisor.mpy"]
    finally:
        board.close()

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with Served(command=command, cwd=home, env=ENVIRONMENT) as served:
        assert b"<title>Tapbank</title>" in direct.open(served.link).read()
        plain = set((ROOT / "host_sim").glob("games/plain/page/*"))  # Only a game with no page of its own gets these.
        for file in {*(ROOT / "host_sim").glob("web/page/*"), *(ROOT / "host_sim").glob("games/*/page/*.js")} - plain:
            assert direct.open(f"{served.url}/page/{file.name}").read() == file.read_bytes()
        assert b"expect lobby" in direct.open(f"{served.url}/script").read()
    if shutil.which("npm"):
        assert "Wrote" in tapbank("site", "site") and (home / "site" / "page" / "worker.js").exists()


@pytest.mark.slow
def test_every_command_works_from_a_wheel_and_a_git_url_installs_the_same(tmp_path):
    """One test, so that the dependencies are installed once however the tests are shared out."""
    source = committed_copy(tmp_path / "source")
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path, source)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0] for name in archive.namelist()} == {"tapbank", f"tapbank-{VERSION}.dist-info"}
    with_dependencies = installed(tmp_path / "wheel", wheel)
    from_git = installed(tmp_path / "git", "--no-deps", f"git+{source.as_uri()}")
    shutil.rmtree(source)

    assert package_in(from_git) == package_in(with_dependencies)
    check_every_command(tmp_path / "wheel")
    # Only the dependencies are left to borrow.
    for own in with_dependencies.glob("tapbank*"):
        shutil.rmtree(own)
    (from_git / "dependencies.pth").write_text(str(with_dependencies))
    assert run(tmp_path / "git" / "bin" / "tapbank", "--version", cwd=tmp_path) == f"tapbank {VERSION}\n"
