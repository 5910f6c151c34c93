"""Runs all of `doctor`'s checks in order, and holds those of the board itself."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tapbank.host_sim import profiles
from tapbank.host_sim.errors import UserError
from tapbank.host_sim.profiles import Profile, pins
from tapbank.host_sim.storage.data import FOLDER, MemoryFiles
from tapbank.store import crash_log
from tapbank.store.settings import Settings
from tapbank.tools.device import build, hardware, pico, update
from tapbank.tools.doctor.parts import Parts
from tapbank.tools.doctor.report import Report

_ONBOARD = "tapbank.doctor"
_FEW_BLOCKS = 8
_INSTALLED = """\
try: print(__import__('tapbank').VERSION)
except Exception: print('not installed')
"""
_ROOM = "print(os.statvfs('/')[1:4])"


def onboard_source() -> str:
    return build.standalone(_ONBOARD, Path(__file__).with_name("onboard.py").read_text(encoding="utf-8"))


def _stored(board: pico.Board, report: Report) -> MemoryFiles:
    files = MemoryFiles()
    for name in ("settings.a", "settings.b", crash_log.NAME):
        try:
            if board.exists(f"{FOLDER}/{name}"):
                files.write(name, board.read(f"{FOLDER}/{name}"))
        except pico.BoardError as error:
            report.fault("Flash", f"{name} cannot be read", f"{error} Make a backup now.")
    return files


def _board(board: pico.Board, model: hardware.Model | None, report: Report) -> None:
    report.fine("Board", hardware.describe(board, model))
    version = ".".join(map(str, board.version))
    if board.version < pico.OLDEST:
        cure = (
            "Tapbank needs {}.{} or later. Drag a newer build of the same image onto the Pico, which keeps its files."
        )
        report.fault("MicroPython", version, cure.format(*pico.OLDEST))
    else:
        report.fine("MicroPython", version)
    block, blocks, free_blocks = board.ask(_ROOM)[-1]
    report.note("Tapbank", board.run(_INSTALLED).decode(errors="replace").splitlines()[-1])
    report.fine("Memory", f"{board.free_heap // 1024} KB free, with no program running")
    room = f"{free_blocks * block // 1024} of {blocks * block // 1024} KB free"
    if free_blocks < _FEW_BLOCKS:
        report.fault("Flash", room, "It is nearly full. Remove other files from the Pico.")
    else:
        report.fine("Flash", room)


def _profile(board: pico.Board, model: hardware.Model | None, asked: Profile | None, report: Report) -> Profile:
    def heed(remark: str) -> None:
        if "damaged" in remark:
            report.fault("Profile", "the one on the Pico is damaged", "Run `tapbank flash` with your --board.")

    try:
        profile = update.choose_profile(board, model, asked, heed)
    except UserError as error:  # the parts of a clone, or of a unit with a wrong profile, can still be checked
        profile = asked or profiles.usual(model.board if model else "RPI_PICO")
        report.note("Profile", str(error).partition(". ")[0] + ".")
    report.note("Profile", f"{profile.name}. For other wiring, give --board")
    if model and model.board != pins.without_radio(model.board) and profile.board != model.board:
        usual = profiles.usual(model.board)
        cure = f"The unit cannot measure its cells with that profile. Flash one such as {usual.name}, with --board."
        report.fault(
            "Profile", f"is for a {pins.BOARDS[profile.board]}, and this is a {pins.BOARDS[model.board]}", cure
        )
        # With its own battery pins the supply would be a second fault, and the advice on memory would be wrong.
        return dataclasses.replace(profile, board=usual.board, led=usual.led, battery=usual.battery)
    return profile


def _crashes(files: MemoryFiles, report: Report) -> None:
    """Prints the crash log. Its crashes may be years old and long since mended, so they count as no fault."""
    lines = (files.read(crash_log.NAME) or b"").decode(errors="replace").splitlines()
    if not lines:
        report.fine("Crash log", "empty")
    for at, line in enumerate(filter(None, lines)):
        report.note("" if at else "Crash log", line)


def examine(board: pico.Board, asked: Profile | None, report: Report, ask: Callable[[str], object] | None) -> None:
    """Checks the board and its parts. `ask` prints a request and waits for Enter, and is None if nobody is there."""

    def call(function: str, *values: object) -> Any:
        return board.ask(f"print(repr({function}(*{values!r})))")[-1]

    model = hardware.identify(board)
    _board(board, model, report)
    files = _stored(board, report)
    if board.platform == "rp2":
        profile = _profile(board, model, asked, report)
        for at, line in enumerate(hardware.heap_advice(board, profile)):
            report.note("" if at else "Memory", line)
        board.run(onboard_source())
        parts = Parts(call, profile, Settings(files).value, report)
        parts.supply()
        parts.panel()
        if parts.reader():
            parts.tag(ask)
        parts.buttons(print if ask else None)
        report.note("Piezo", f"on GP{profile.piezo}, and not checked: the unit's self-test plays a tune")
    else:
        report.fault("Parts", "not checked", "This is no Raspberry Pi Pico.")
    _crashes(files, report)
