"""The pytest plugin, in a project of its own."""

import pytest


@pytest.fixture
def run(pytester):
    return lambda *arguments: pytester.runpytest_subprocess("-p", "no:hypothesispytest", "-p", "no:xdist", *arguments)


def test_a_project_that_does_not_use_it_imports_next_to_nothing(pytester, run):
    pytester.makefile(".tap", ignored="expect playing")
    pytester.makepyfile("""
        import sys
        def test_nothing():
            loaded = {name for name in sys.modules if name.startswith(("tapbank", "PIL", "littlefs"))}
            assert loaded == {"tapbank", "tapbank.tools", "tapbank.tools.testing", "tapbank.tools.testing.plugin"}
    """)
    run().assert_outcomes(passed=1)


def test_each_test_gets_a_fresh_unit_and_a_failure_shows_its_screen(pytester, run):
    pytester.makepyfile("""
        def test_fails(tapbank_unit):
            tapbank_unit.start("car", "boat").tap("deed 1")
            assert 1 == 2
        def test_is_fresh(tapbank_unit):
            assert tapbank_unit.players == []
    """)
    result = run("--junitxml", "report.xml")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["*Tapbank's last screen*", "*Old Kent Road*"])
    assert "Old Kent Road" in (pytester.path / "report.xml").read_text(encoding="utf-8")


def test_each_script_is_a_test_that_fails_at_its_line(pytester, run):
    scripts = {
        "all.TAP": "tap cat\nexpect accepted",
        "real.boxed.tap": "tap cat\nexpect refused",
        "new.blank.tap": 'expect screen "Learn card"',
        "false.tap": "tap car\n\nexpect playing",
        "typo.tap": "tap car\ntap baot",
        "._hidden.tap": "\0",
    }
    for name, text in scripts.items():
        (pytester.path / name).write_text(text, encoding="utf-16" if name == "all.TAP" else "utf-8")
    result = run("--tapbank")
    result.assert_outcomes(passed=3, failed=2)
    result.stdout.fnmatch_lines(["false.tap:3: expect playing", "*Car joins*", "typo.tap:2: *did you mean 'boat'*"])
    result.stdout.no_fnmatch_line("*plugin.py*")


def test_the_runtime_is_chosen_for_the_fixture_and_the_scripts(pytester, run, monkeypatch):
    pytester.makefile(".tap", lobby="expect lobby")
    pytester.makepyfile("def test_starts(tapbank_unit): assert tapbank_unit.screen")
    monkeypatch.setenv("TAPBANK_MICROPYTHON", "no-such-program")
    run("--tapbank").assert_outcomes(passed=2)
    result = run("--tapbank", "--tapbank-runtime", "micropython")
    result.assert_outcomes(failed=1, errors=1)
    result.stdout.fnmatch_lines(["*no-such-program*"])
