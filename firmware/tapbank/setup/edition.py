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


def names(settings: "Settings") -> "Sequence[str]":
    from tapbank.banking.names import NAMES

    chosen = current(settings)
    return OWN_NAMES if chosen == "own" else NAMES[chosen].split("\n")


def own_prices(settings: "Settings") -> "Sequence[Sequence[int]] | None":
    return OWN_PRICES if current(settings) == "own" else None
