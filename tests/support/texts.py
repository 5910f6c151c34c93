"""Finds the English texts in the firmware, in the places that `ui/text.py` names."""

import ast

from tapbank.host_sim import paths

# Which arguments of a call are texts
_CALLS = {"tr": (0,), "Refusal": (0,), "Kind": (2, "detail", "no_undo"), "Manifest": ("menu",)}


def _strings(node):
    if isinstance(node, ast.Dict):
        return [text for value in node.values for text in _strings(value)]
    if isinstance(node, ast.Tuple | ast.List):
        return [text for value in node.elts for text in _strings(value)]
    if isinstance(node, ast.IfExp):
        return _strings(node.body) + _strings(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value else []


def in_file(path):
    """Each text, with the name of the call that it stands in."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call):
            name = getattr(node.func, "id", getattr(node.func, "attr", ""))
            given = dict(enumerate(node.args)) | {keyword.arg: keyword.value for keyword in node.keywords}
            found = [given[place] for place in _CALLS.get(name, ()) if place in given]
            if name.endswith("Setting"):
                found = [given[1], *(choice.elts[1] for choice in given[2].elts)]
            yield from ((text, name) for value in found for text in _strings(value))
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "").endswith("_TEXT"):
            yield from ((text, "") for text in _strings(node.value))


def english(call=None):
    found = (pair for path in paths.firmware_modules().values() for pair in in_file(path))
    return list(dict.fromkeys(text for text, name in found if call in (None, name)))


def by_section():
    """Where each text belongs: in the section that is in memory whenever it can be shown, and in no wider one."""
    sections = {}
    for name, path in paths.firmware_modules().items():
        folder = name.split("/")[1]
        is_game = (paths.PACKAGE / folder / "manifest.py").exists()
        for text, call in in_file(path):
            if not is_game:
                section = "money" if name.startswith("tapbank/engine/money/") else "platform"
            else:
                resident = path.name in ("manifest.py", "editions.py") and call != "Manifest"
                section = f"{folder} box" if resident else folder
            sections.setdefault(section, {})[text] = None
    always = {text for name, texts in sections.items() if name.endswith(("platform", " box")) for text in texts}
    return {
        name: [
            text
            for text in texts
            if name == "platform" or text not in (sections["platform"] if name.endswith(" box") else always)
        ]
        for name, texts in sections.items()
    }
