"""A long menu, with its seldom-used entries one step further in."""

from tapbank.inputs import Cancel, TimedOut
from tapbank.ui.menus import Menu
from tapbank.ui.text import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Dialogue, Sequence, Text
    from tapbank.ui.menus import Entry
    from tapbank.ui.session import Session

    Group = tuple[str, Text, Sequence[str]]  # A group has an id, a label, and the ids of its entries.


class GroupedMenu(Menu):
    """Each group stands where its first entry would. `back` in a group returns to the whole."""

    def __init__(self, title: str, entries: "Sequence[Entry]", groups: "Sequence[Group]") -> None:
        super().__init__(title, ())
        self._title, lists = title, self.groups
        lists[""] = []
        for entry in entries:
            within = ""
            for group, label, ids in groups:
                if entry[0] in ids:
                    within = group
                    if group not in lists:
                        lists[group] = []
                        lists[""].append((group, tr(label) + "..."))
            lists[within].append(entry)
        self._open("")

    def _open(self, group: str, start: str = "") -> None:
        self.show(self.entries[self.at][1][:-3] if group else self._title, self.groups[group], start)
        self._group, self.nested = group, bool(group)

    def run(self, ui: "Session") -> "Dialogue[str]":
        while True:
            try:
                chosen = yield from super().run(ui)
                if chosen not in self.groups:
                    return chosen
                self._open(chosen)
            except Cancel as leaving:
                if isinstance(leaving, TimedOut) or not self.nested:
                    raise
                self._open("", self._group)
