TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = "1.2.0"
# Modules are opened with this. The loader puts its own here, which works in a crowded heap too.
OPENER: "list[Any]" = [open]
