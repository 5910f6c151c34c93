"""The reader's gains. More helps a weak aerial, and adds errors on others."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

LOW_TO_HIGH = ("low", "normal", "high", "highest")
_PREFERRED = ("normal", "high", "low", "highest")  # among those that read equally well


def best(counts: "Mapping[str, int]", tries: int) -> str:
    """The one to recommend, given the reads that succeeded with each. A twentieth more or less is chance."""
    most = max(counts.values())
    return [gain for gain in _PREFERRED if counts[gain] >= most - tries // 20][0]
