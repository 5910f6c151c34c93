"""Gives the loops of `fast`, or the build's bytecode copies on a processor that cannot run the Pico's machine code."""

try:
    from tapbank.fast import LETTERS, blank, crc_a, differences, next_change, run_art, run_text
except ValueError:
    from tapbank.fast_bytecode import LETTERS, blank, crc_a, differences, next_change, run_art, run_text  # type: ignore[import-not-found, no-redef]

__all__ = ("LETTERS", "blank", "crc_a", "differences", "next_change", "run_art", "run_text")
