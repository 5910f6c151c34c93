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


def main() -> None:
    sys.unraisablehook = _interrupt_again
    if sys.stdin is None:  # closed, as by <&-
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    try:
        from tapbank.tools import cli

        cli.main()
    except KeyboardInterrupt:
        sys.exit(130)
    except RuntimeError as error:
        if isinstance(error.__cause__, KeyboardInterrupt):  # before Python 3.12, while a class is being made
            sys.exit(130)
        raise
    finally:
        # Python takes a while to shut down. Ctrl-C then would give 130 for a command that has written its files.
        atexit.register(signal.signal, signal.SIGINT, signal.SIG_IGN)
