"""Joins the firmware's hundred small modules into a few large ones, for the build.

On a Pico each module costs about 400 bytes of heap and 10 ms before its first line has run, and each name that it
imports costs more. Linked, the sources can be split by subject at no cost.
"""
