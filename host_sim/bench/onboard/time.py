"""MicroPython's `time`, on the bench's clock."""

import bench

_MASK = 2**30 - 1
_HALF = 2**29

ticks_ms = bench.ticks_ms
sleep_us = bench.sleep_us


def sleep_ms(ms: int) -> None:
    bench.sleep_us(ms * 1000)


def ticks_add(ticks: int, delta: int) -> int:
    return ticks + delta & _MASK


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + _HALF & _MASK) - _HALF
