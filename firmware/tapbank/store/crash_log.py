"""The last few crashes, as text."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files

NAME = "crash.log"
LIMIT = 4000


def append(files: "Files", text: str) -> None:
    files.write(NAME, ((files.read(NAME) or b"") + text.encode() + b"\n")[-LIMIT:])
