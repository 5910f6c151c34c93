"""The scripts of one `tapbank run`: all are read, then each is run and reported."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.script import open_menu, runner
from tapbank.host_sim.script.parser import BadScript, Line
from tapbank.host_sim.script.player import Player
from tapbank.host_sim.simulator import Simulator
from tapbank.tools.commands import annotations, script_files
from tapbank.tools.commands.junit_xml import Result
from tapbank.tools.commands.script_files import ScriptFile
from tapbank.tools.commands.units import FlashFile


class Suite:
    """Runs scripts and gathers their results. No screenshot may replace `files`, which the command names."""

    def __init__(self, first_name: str, files: Sequence[Path | None]) -> None:
        self.results: list[Result] = []
        self._files = files
        self._scripts: list[tuple[ScriptFile, list[Line]]] = []
        self._current = ScriptFile(first_name, None)

    def read(self, arguments: Sequence[str], spare_unit: Callable[[ScriptFile], Simulator]) -> None:
        for argument in arguments:
            self._current = ScriptFile(argument, None)
            for script in script_files.named_by(argument):
                self._current = script
                try:
                    self._scripts.append((script, script.lines()))
                except BadScript as error:
                    raise open_menu.explained(error, lambda: spare_unit(self._current)) from None

    def run(self, new_unit: Callable[[ScriptFile], Simulator], flash: FlashFile) -> None:
        """Runs every script.

        The flash is saved last, and not after Ctrl-C, so its file never holds part of a run that was broken off.
        """
        try:
            for script, lines in self._scripts:
                self._current = script
                with new_unit(script) as unit:
                    try:
                        self._run_one(unit, script, lines)
                    finally:
                        flash.keep(unit.bench.flash.image)
        except Exception:
            flash.save()
            raise
        flash.save()

    def _run_one(self, unit: Simulator, script: ScriptFile, lines: list[Line]) -> None:
        started, failure = time.monotonic(), ""
        player = Player(unit)
        player.other_files = self._files
        unit.power_on()
        try:
            runner.run(player, lines, script.name)
            print(f"{script.name}: ok", flush=True)
        except runner.Failed as failed:
            print(failure := str(failed), flush=True)
            annotations.error(failed.summary, script.path, failed.number)
        self.results.append(Result(script.name, time.monotonic() - started, failure))

    def stop(self, error: UserError) -> None:
        self.results.append(Result(self._current.name, 0, error=str(error)))
        if isinstance(error, BadScript):
            annotations.error(str(error.cause), self._current.path, error.number)
        else:
            annotations.error(str(error))
