"""Packages from npm, each pinned by version and hash, and fetched once into the cache."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tapbank.host_sim import downloads
from tapbank.host_sim.errors import UserError


class NoNpm(UserError):
    pass


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    integrity: str  # `npm view NAME@VERSION dist.integrity` prints this.

    def files(self) -> dict[str, bytes]:
        """Returns the package's files, by their path in it."""
        archive = downloads.cached(f"{self.name}-{self.version}.tgz", self._fetch, self._check)
        with tarfile.open(fileobj=io.BytesIO(archive)) as members:
            opened = ((member.name.partition("/")[2], members.extractfile(member)) for member in members)
            return {name: file.read() for name, file in opened if file}

    def _check(self, archive: bytes) -> None:
        if f"sha512-{base64.b64encode(hashlib.sha512(archive).digest()).decode()}" != self.integrity:
            raise UserError(f"npm gave a {self.name} {self.version} with another hash than the pinned one.")

    def _fetch(self) -> bytes:
        wanted = f"{self.name}@{self.version}"
        if not (npm := shutil.which("npm")):
            raise NoNpm(f"npm is needed once, to fetch {wanted}. Install Node.js, which has it, from nodejs.org.")
        with tempfile.TemporaryDirectory(prefix="tapbank-") as folder:
            command = [npm, "pack", "--ignore-scripts", "--loglevel=error", wanted]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
            if done.returncode or not (archives := list(Path(folder).glob("*.tgz"))):
                raise UserError(f"npm cannot fetch {wanted}. Are you offline?\n{done.stderr.strip()}")
            return archives[0].read_bytes()
