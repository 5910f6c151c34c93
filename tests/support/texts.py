"""Finds every English text in the firmware: literals in `tr(...)`, and constants named `*_TEXT`."""

import ast

from tapbank.host_sim import paths


def _strings(node):
    if isinstance(node, ast.Dict):
        return [text for value in node.values for text in _strings(value)]
    if isinstance(node, ast.Tuple | ast.List):
        return [text for value in node.elts for text in _strings(value)]
    if isinstance(node, ast.IfExp):
        return _strings(node.body) + _strings(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def english():
    texts = []
    for path in paths.firmware_modules().values():
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", "")) == "tr":
                texts += _strings(node.args[0])
            elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "").endswith("_TEXT"):
                texts += _strings(node.value)
    return list(dict.fromkeys(texts))
