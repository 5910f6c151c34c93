"""The reader's gains. A higher gain helps a weak aerial, and adds errors on other aerials."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping

LOW_TO_HIGH = ("low", "normal", "high", "highest")
_PREFERRED = ("normal", "high", "low", "highest")  # This order settles a tie.


def best(counts: "Mapping[str, int]", tries: int) -> str:
    """Returns the gain to recommend, given each gain's successful reads. A twentieth more or less is chance."""
    most = max(counts.values())
    return [gain for gain in _PREFERRED if counts[gain] >= most - tries // 20][0]
