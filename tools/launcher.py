"""Starts the `tapbank` command. It imports little, so that Ctrl-C is handled from the first moment."""

import _thread
import atexit
import io
import signal
import sys
import threading


def _interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops an exception that is raised in a finaliser, and Ctrl-C can land in one."""
    if isinstance(lost.exc_value, KeyboardInterrupt):
        threading.Timer(0.01, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(lost)


def _place_in_firmware(error: Exception) -> str | None:
    """Returns the file and line of an error in importing a firmware module, as the tools do before any check."""
    import traceback
    from pathlib import Path

    import tapbank

    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
    places = [(frame.filename, frame.lineno) for frame in frames]
    places += [(error.filename or "", error.lineno)] if isinstance(error, SyntaxError) else []
    file, line = places[-1] if places else ("", None)
    package = Path(tapbank.__file__).parent
    parts = Path(file).relative_to(package).parts if Path(file).is_relative_to(package) else ()
    is_firmware = parts and parts[0] not in ("tools", "host_sim", "boards")
    return f"firmware/tapbank/{'/'.join(parts)}:{line}" if is_firmware else None


def main() -> None:
    sys.unraisablehook = _interrupt_again
    if sys.stdin is None:  # closed, as by <&-
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    try:
        from tapbank.tools import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # before Python 3.12, while a class is being made
            sys.exit(130)
        if place := _place_in_firmware(error):
            print(f"{place}: this module cannot be imported: {type(error).__name__}: {error}", file=sys.stderr)
            sys.exit(2)
        raise
    finally:
        # Python takes a while to shut down. Ctrl-C then would give 130 for a command that has written its files.
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)
