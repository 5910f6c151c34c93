"""Marks that tell the build what it cannot see for itself. They do nothing when the sources run."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.typed import T


def translatable(texts: "T") -> "T":
    """Marks an English text, a tuple of texts or a dict's values, which `tr` will be given later."""
    return texts


def build_aware(function: "T") -> "T":
    """Lets a function look names up, or look into a text or an icon. It must cope with what the build makes of them."""
    return function
