"""A long menu, with its seldom-used entries one step further in."""

from tapbank.inputs import Cancel, TimedOut
from tapbank.ui.menus import Menu
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.inputs import Dialogue
    from tapbank.ui.menus import Entry
    from tapbank.ui.session import Session

    Group = tuple[str, str, Sequence[str]]  # its id, its label, and the ids in it


class GroupedMenu(Menu):
    """Each group stands where its first entry would. `back` in a group returns to the whole."""

    def __init__(self, title: str, entries: "Sequence[Entry]", groups: "Sequence[Group]") -> None:
        self._lists: "dict[str, list[Entry]]" = {"": []}
        for entry in entries:
            within = ""
            for group, label, ids in groups:
                if entry[0] in ids:
                    within = group
                    if group not in self._lists:
                        self._lists[group] = []
                        self._lists[""].append((group, tr(label) + "..."))
            self._lists[within].append(entry)
        self._title, self._open = title, ""
        super().__init__(title, self._lists[""])

    def run(self, ui: "Session") -> "Dialogue[str]":
        while True:
            ui.groups, ui.nested = self._lists, bool(self._open)
            try:
                chosen = yield from super().run(ui)
                if chosen not in self._lists:
                    return chosen
                self.show(self.entries[self.at][1][:-3], self._lists[chosen])
            except Cancel as leaving:
                if isinstance(leaving, TimedOut) or not self._open:
                    raise
                chosen = ""
                self.show(self._title, self._lists[""], self._open)
            self._open = chosen
