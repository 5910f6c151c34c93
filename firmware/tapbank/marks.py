"""Marks that tell the build what it cannot see for itself. They do nothing when the sources run."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import T


def translatable(texts: "T") -> "T":
    """Marks an English text, a tuple of texts or a dict's values, which `tr` will be given later."""
    return texts
