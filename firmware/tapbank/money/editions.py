"""Which street names and prices are in use: a published edition's, or the family's own from `--edition`."""

from binascii import crc32

from tapbank.engine.settings import Setting
from tapbank.loader import forget
from tapbank.loops import LETTERS
from tapbank.money.rules.setups import pack_setup, prices_at, unpack_letters, unpack_names
from tapbank.store.head import shared

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import Mapping, Sequence

try:
    from own_edition import NAMES as OWN_NAMES
    from own_edition import PRICES as OWN_PRICES
except ImportError:
    OWN_NAMES = OWN_PRICES = None
    OWN_SETUP = b""
else:  # The setup is large, so it is made once, while the heap is still whole. The glyphs are then drawn from it.
    _rest = forget("own_edition")
    OWN_SETUP = shared(pack_setup(OWN_PRICES, OWN_NAMES, _rest.pop("LETTERS", b""), _rest.pop("CLASSIC", b"")))
    LETTERS[0] = unpack_letters(OWN_SETUP) or LETTERS[0]

# Each line has one side of the board. An edition is one string, since that takes the least heap.
NAMES = {
    "uk": (
        "Old Kent Road\nWhitechapel Road\nThe Angel, Islington\nEuston Road\nPentonville Road\n"
        "Pall Mall\nWhitehall\nNorthumberland Avenue\nBow Street\nMarlborough Street\nVine Street\n"
        "Strand\nFleet Street\nTrafalgar Square\nLeicester Square\nCoventry Street\nPiccadilly\n"
        "Regent Street\nOxford Street\nBond Street\nPark Lane\nMayfair"
    ),
    "us": (
        "Mediterranean Avenue\nBaltic Avenue\nOriental Avenue\nVermont Avenue\nConnecticut Avenue\n"
        "St. Charles Place\nStates Avenue\nVirginia Avenue\nSt. James Place\nTennessee Avenue\nNew York Avenue\n"
        "Kentucky Avenue\nIndiana Avenue\nIllinois Avenue\nAtlantic Avenue\nVentnor Avenue\nMarvin Gardens\n"
        "Pacific Avenue\nNorth Carolina Avenue\nPennsylvania Avenue\nPark Place\nBoardwalk"
    ),
    "no": (
        "Parkveien\nKirkeveien\nKongens gate\nPrinsens gate\nØvre Slottsgate\n"
        "Nedre Slottsgate\nTrondheimsveien\nNobels gate\nGrensen\nGabels gate\nRinggata\n"
        "Bygdøy allé\nSkarpsno\nSlemdal\nKarl Johans gate\nStortorget\nTorggata\n"
        "Trosterudveien\nPilestredet\nSinsen\nUllevål Hageby\nRådhusplassen"
    ),
}

# Saved beside each choice of edition, so that a newly flashed own edition takes over from an older choice.
_OWN_WORDS = crc32((" ".join(OWN_NAMES) + repr(OWN_PRICES)).encode()) if OWN_NAMES else 0
_OWN_MARK = "%08x" % crc32(OWN_SETUP[: prices_at(OWN_SETUP)], _OWN_WORDS) if OWN_NAMES else ""


class EditionSetting(Setting):
    marks = ("own-edition",)

    def current(self, stored: "Mapping[str, str]") -> str:
        chosen = super().current(stored)
        if OWN_NAMES:
            return chosen if stored.get("own-edition") == _OWN_MARK else "own"
        return "uk" if chosen == "own" else chosen

    def offered(self) -> "list[tuple[str, str]]":
        return [entry for entry in super().offered() if entry[0] != "own" or OWN_NAMES]

    def changes(self, word: str) -> "dict[str, str]":
        return {self.name: word, "own-edition": _OWN_MARK}

    def for_language(self, code: str) -> "dict[str, str]":
        return {} if OWN_NAMES else self.changes(code if code in NAMES else "uk")


EDITION = EditionSetting(
    "edition", "Edition", (("uk", "UK names"), ("us", "US names"), ("no", "Norwegian names"), ("own", "Our own"))
)


def names(settings: "Mapping[str, str]", setup: bytes = b"") -> "Sequence[str]":
    """Returns the deeds' names. If the edition renames Events, one more item has their titles, with tabs between.

    A game's `setup` has the names that it began with, for when its edition is no longer on the unit.
    """
    chosen = EDITION.current(settings)
    if chosen == "own":
        return OWN_NAMES  # type: ignore[no-any-return]
    if setup and settings.get("edition", "own") == "own":
        return unpack_names(setup)
    return NAMES[chosen].split("\n")


def own_names(settings: "Mapping[str, str]") -> "Sequence[str]":
    """Returns the own edition's names if that edition is in use, and otherwise nothing."""
    return OWN_NAMES if EDITION.current(settings) == "own" else ()


def own_setup(settings: "Mapping[str, str]") -> bytes:
    """Returns the own edition as a game stores it if that edition is in use, and otherwise nothing."""
    return OWN_SETUP if EDITION.current(settings) == "own" else b""


def use_letters_of(setup: bytes) -> None:
    """Draws from this setup's glyphs, if it has any."""
    LETTERS[0] = unpack_letters(setup) or LETTERS[0]


def shared_prices(began_with: "Sequence[Sequence[int]]") -> "Sequence[Sequence[int]]":
    """Returns the unit's own prices if a game began with the same ones, so that one copy is enough."""
    return OWN_PRICES if tuple(began_with) == OWN_PRICES else began_with


def own_prices(settings: "Mapping[str, str]") -> "Sequence[Sequence[int]] | None":
    """Returns the own edition's prices if that edition is in use, and otherwise None."""
    return OWN_PRICES if EDITION.current(settings) == "own" else None
