"""The pytest plugin. pytest loads it in every project, so the simulator is imported only when a test needs it.

Loading it must not break a project on an old pytest either, so only `--tapbank` uses what came with pytest 7.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from tapbank.tools.testing.unit import SimulatedUnit


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tapbank")
    group.addoption("--tapbank", action="store_true", help="Run each .tap script as a test.")
    group.addoption(
        "--tapbank-runtime",
        type=str.lower,
        choices=("cpython", "micropython", "built"),
        default="cpython",
        help="What runs the firmware, for .tap scripts and the fixture tapbank_unit.",
    )


@pytest.fixture
def tapbank_unit(request: pytest.FixtureRequest) -> Iterator[SimulatedUnit]:
    """A fresh Tapbank unit: switched on, in the lobby, with all cards learned."""
    from tapbank.host_sim import SimulatedUnit

    with SimulatedUnit(request.config.getoption("tapbank_runtime")) as unit:
        yield unit


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, Any, None]:
    report = (yield).get_result()
    unit = (getattr(item, "funcargs", None) or {}).get("tapbank_unit")
    if report.failed and unit and report.when != "teardown":
        from tapbank.host_sim.script import runner

        screen = "\n".join(runner.screen(unit._simulator))
        if hasattr(report.longrepr, "addsection"):  # There it also reaches a JUnit report.
            report.longrepr.addsection("Tapbank's last screen", screen)
        else:
            report.sections.append(("Tapbank's last screen", screen))


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("tapbank"):
        config.pluginmanager.register(ScriptFinder())


class ScriptFinder:
    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> ScriptFile | None:
        if file_path.suffix.lower() == ".tap" and file_path.name[0] != ".":
            return ScriptFile.from_parent(parent, path=file_path)
        return None


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[Script]:
        yield Script.from_parent(self, name=self.path.stem)


class Script(pytest.Item):
    _line = 0  # pytest counts lines from 0.

    def runtest(self) -> None:
        from tapbank.host_sim import SimulatedUnit
        from tapbank.host_sim.errors import UserError
        from tapbank.host_sim.script import runner
        from tapbank.tools.commands import script_files

        here = self.config.invocation_params.dir
        shown = self.path.relative_to(here) if self.path.is_relative_to(here) else self.path
        script = script_files.in_folder(self.path, shown.as_posix())
        try:
            lines = script.lines()
            with SimulatedUnit(self.config.getoption("tapbank_runtime"), script.cards or "all") as unit:
                runner.run(unit._player, lines, script.name)
        except (runner.Failed, UserError) as error:
            self._line = getattr(error, "number", 1) - 1
            vars(self).pop("location", None)  # pytest has cached the place, from before the line was known.
            raise pytest.fail.Exception(str(error), pytrace=False) from None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line, self.path.name
