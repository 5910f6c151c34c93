"""Finds the Pico's serial port, and says why one cannot be opened."""

import errno
import os
import string
from pathlib import Path

import serial
from serial.tools import list_ports

from tapbank.host_sim.errors import UserError

RASPBERRY_PI = 0x2E8A  # USB vendor
MICROPYTHON = 0x0005  # USB product
_BOOT_ROMS = ("0003", "000f")  # the products of an RP2040 and an RP2350 in BOOTSEL mode
_USB_DEVICES = Path("/sys/bus/usb/devices")
_DRIVES = ("Volumes", "media", "media/*", "run/media/*")


def _starts_with(path: Path, *texts: str) -> bool:
    try:
        return path.read_text(errors="replace").startswith(texts)
    except OSError:
        return False


def _in_bootsel_mode() -> bool:
    for device in _USB_DEVICES.glob("*"):
        if _starts_with(device / "idVendor", f"{RASPBERRY_PI:x}") and _starts_with(device / "idProduct", *_BOOT_ROMS):
            return True
    if os.name == "nt":
        drives = [Path(f"{letter}:/") for letter in string.ascii_uppercase[3:]]
    else:
        drives = [drive for place in _DRIVES for drive in Path("/").glob(f"{place}/RP*")]  # RPI-RP2 or RP2350
    return any(_starts_with(drive / "INFO_UF2.TXT", "UF2 Bootloader") for drive in drives)


def find() -> str:
    """Returns the port of the only Pico that runs MicroPython. Other serial devices are never spoken to."""
    usb = sorted((port for port in list_ports.comports() if port.vid is not None), key=lambda port: port.device)
    picos = [port for port in usb if (port.vid, port.pid) == (RASPBERRY_PI, MICROPYTHON)]
    if len(picos) == 1:
        return picos[0].device
    if picos:
        choices = "".join(f"\n  --port {port.device}  (serial number {port.serial_number})" for port in picos)
        raise UserError(f"{len(picos)} boards are plugged in. Unplug the others, or choose one:{choices}")
    if _in_bootsel_mode():
        raise UserError(
            "The Pico is in BOOTSEL mode, where it is a drive and has no serial port.\n"
            "If it is new, run `tapbank uf2` and drag the file onto that drive.\n"
            "If it has MicroPython already, plug it in again without holding the BOOTSEL button."
        )
    others = "".join(f"\n- {port.device} ({port.description}) is no Pico with MicroPython." for port in usb)
    raise UserError(
        "No Pico found. Check these:\n"
        "- It is plugged in, with a USB cable that carries data. Many only charge.\n"
        "- It has MicroPython. A new Pico has none: run `tapbank uf2`, and plug it in with BOOTSEL held.\n"
        f"- If you know its port, name it with --port.{others}"
    )


def why_not(port: str) -> str:
    """Says why a port does not open. mpremote hides the cause, so this opens the port once more."""
    try:
        serial.serial_for_url(port, baudrate=115200, exclusive=True).close()
    except OSError as error:
        # Windows has no permissions on ports: there "access denied" means that it is open elsewhere.
        if error.errno in (errno.EBUSY, errno.EAGAIN) or (os.name == "nt" and "PermissionError" in str(error)):
            return f"{port} is busy: another program has it open. Close Thonny, mpremote or the serial monitor."
        if error.errno in (errno.EACCES, errno.EPERM):
            return f"{port}: no permission. Run `sudo usermod -aG {_group(port)} $USER`, then log out and in again."
        if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
            return f"{port}: there is no such port. Check the cable, or leave out --port to have the Pico found."
        if error.errno == errno.EISDIR or "Could not configure" in str(error):
            return f"{port} is not a serial port. Leave out --port to have the Pico found."
        return f"{port}: cannot connect: {error}"
    return f"{port} was busy for a moment. Try again."


def _group(port: str) -> str:
    try:
        group = Path(port).group()
    except (OSError, KeyError):
        return "dialout"
    return "dialout" if group == "root" else group
