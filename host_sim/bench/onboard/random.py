"""Chance comes from the bench, so that a seed gives the same game on both interpreters."""

import bench

randrange = bench.random_below
