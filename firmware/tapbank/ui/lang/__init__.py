"""One module a language, whose LANGUAGE is its name, its thousands separator, and its texts by section."""

import os


def codes() -> "list[str]":
    folder = __file__[: __file__.rfind("__init__") - 1]
    names = [name.split(".")[0] for name in os.listdir(folder)]
    return ["en"] + sorted({name for name in names if name and name[0] != "_"} - {"en"})
