"""The last few crashes, as text."""

from tapbank import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tapbank.store.files import Files

NAME = "crash.log"
LIMIT = 4000
LOADED_FROM = "/quick/"  # see `quick_import`
REAL_NAMES = "/real_names.mpy"  # This is never imported. Each line has a name in the build, and the real one.


def with_real_names(trace: str) -> str:
    data = trace.replace(LOADED_FROM, "tapbank/").replace('.mpy"', '.py"').encode()
    try:
        with open(loader.package_folder() + REAL_NAMES, "rb") as file:
            for line in file:
                borrowed, _, real = line.partition(b" ")
                data = data.replace(b", in " + borrowed + b"\n", b", in " + real)
                data = data.replace(b"/" + borrowed + b'"', b"/" + real[:-1] + b'"')
    except Exception:  # the sources have no such file, and the log matters more than its names
        pass
    return data.decode()


def append(files: "Files", text: str) -> None:
    files.write(NAME, ((files.read(NAME) or b"") + text.encode() + b"\n")[-LIMIT:])
