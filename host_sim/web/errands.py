"""The page's uploads and downloads, whether they come by HTTP or by a worker's messages."""

import re
import time
from collections.abc import Callable, Mapping
from typing import Any

from tapbank.host_sim.errors import UserError
from tapbank.host_sim.language import Saying
from tapbank.host_sim.script import open_menu, parser
from tapbank.host_sim.storage import backups, images
from tapbank.host_sim.storage.data import FOLDER, MemoryFiles
from tapbank.host_sim.web.dealer import Dealer
from tapbank.host_sim.web.recording import Download

LARGEST_UPLOAD = min(parser.LARGEST_SCRIPT, backups.LARGEST_BACKUP)


def too_large(name: str) -> UserError:
    return UserError(Saying("{0}: too large: a file may be {1} MB at most", name, LARGEST_UPLOAD // 10**6))


def file_name(query: Mapping[str, str]) -> str:
    return query.get("name", "file")[:80]  # The name is only ever shown.


def receipts(earlier: Callable[[int], dict[str, Any]], query: Mapping[str, str]) -> dict[str, Any]:
    if not re.fullmatch("[0-9]{1,9}", before := query.get("before", "")):
        raise UserError("'before' must be a receipt's number.")
    return earlier(int(before))


def _as_backup(image: bytes) -> bytes:
    return backups.dump(backups.Saved(MemoryFiles.in_image(image)))


def _start(dealer: Dealer) -> Download:
    played = dealer.hands.recording
    return Download(played.start_file, _as_backup(played.image) if played.as_backup else played.image)


def _backup(dealer: Dealer) -> Download:
    return Download(time.strftime("tapbank-%Y%m%d-%H%M%S.json"), _as_backup(dealer.own_image))


def _open_script(dealer: Dealer, name: str, source: bytes) -> None:
    try:
        lines = parser.parse(source, name)
    except parser.BadScript as error:
        raise open_menu.explained(error, lambda: dealer.spare_unit(source)) from None
    if not lines:
        raise UserError(Saying("{0}: there is no command in it", name))
    dealer.open_script(name, source, lines)


def _open_backup(dealer: Dealer, name: str, data: bytes) -> None:
    try:
        restored = backups.Saved(backups.load(data, name)).files
        backups.Saved(MemoryFiles.in_image(dealer.own_image))  # This refuses to replace a newer version's data.
        image = images.replace(dealer.own_image, restored.by_full_path(), without=FOLDER)
    except UserError as error:
        raise UserError(Saying("The backup was not opened, and nothing has changed. {0}", str(error))) from None
    dealer.start_again(image)


# These are by path. Each runs between the unit's inputs.
DOWNLOADS: dict[str, Callable[[Dealer], Download]] = {"script": Dealer.script, "start": _start, "backup": _backup}
UPLOADS: dict[str, Callable[[Dealer, str, bytes], None]] = {"script": _open_script, "backup": _open_backup}
