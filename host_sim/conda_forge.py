"""Programs from conda-forge, installed into the cache on first use."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tapbank.host_sim import paths
from tapbank.host_sim.errors import UserError


def _install(prefix: Path, wanted: str) -> None:
    import rattler

    async def install() -> None:
        packages = await rattler.solve(["conda-forge"], [wanted], virtual_packages=rattler.VirtualPackage.detect())
        await rattler.install(packages, target_prefix=prefix, show_progress=False)

    asyncio.run(install())


def program(name: str, versions: Sequence[str]) -> Path:
    """Returns the program's path. A cached version that is not among `versions`, such as `1.29`, is replaced."""
    link = paths.cache() / name
    cached = any(any(link.glob(f"conda-meta/{name}-{version}.*")) for version in versions)
    if not (cached and (link / "bin" / name).exists()):
        print(f"Installing {name} from conda-forge...", file=sys.stderr)
        prefix = tempfile.mkdtemp(prefix=f"{name}-", dir=link.parent)
        wanted = f"{name} {'|'.join(f'{version}.*' for version in versions)}"
        # The installer runs in a process of its own, so that its threads do not outlive their work.
        command = [sys.executable, "-m", __name__, prefix, wanted]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if not Path(prefix, "bin", name).exists():
            shutil.rmtree(prefix, ignore_errors=True)
            cause = (done.stderr.strip().splitlines() or ["unknown cause"])[-1]
            raise UserError(
                f"cannot install {name} from conda-forge: {cause}\nIt needs the network once, and Linux or macOS."
            )
        Path(f"{prefix}.link").symlink_to(prefix)
        Path(f"{prefix}.link").replace(link)  # The link changes in one step, since others may be installing too.
    return link / "bin" / name


if __name__ == "__main__":
    _install(Path(sys.argv[1]), sys.argv[2])
