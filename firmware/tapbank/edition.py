"""Which deed names and prices are in use: a published edition's, or the family's own from `--edition`."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from tapbank.store.settings import Settings

try:
    from own_edition import NAMES as OWN_NAMES
    from own_edition import PRICES as OWN_PRICES
except ImportError:
    OWN_NAMES = OWN_PRICES = None

# Saved beside each choice of edition, so that a newly flashed own edition takes over from an older choice.
OWN_MARK = "%08x" % crc32((" ".join(OWN_NAMES) + repr(OWN_PRICES)).encode()) if OWN_NAMES else ""


def current(settings: "Settings") -> str:
    chosen = settings.get("edition")
    if OWN_NAMES:
        return chosen if settings.value.get("own-edition") == OWN_MARK else "own"
    return "uk" if chosen == "own" else chosen


def names(settings: "Settings", began_with: "Sequence[str]" = ()) -> "Sequence[str]":
    """`began_with` are a game's own names, for when its edition is no longer on the unit."""
    from tapbank.banking.names import NAMES

    chosen = current(settings)
    if chosen == "own":
        return OWN_NAMES  # type: ignore[no-any-return]
    if began_with and settings.value.get("edition", "own") == "own":
        return began_with
    return NAMES[chosen].split("\n")


def own(settings: "Settings") -> "tuple[Sequence[Sequence[int]], Sequence[str]] | None":
    """The prices and names, if the family's own edition is the one in use."""
    return (OWN_PRICES, OWN_NAMES) if current(settings) == "own" else None
