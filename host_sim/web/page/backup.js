// Saving and opening the backups of `tapbank backup`.

import { $ } from "./dom.js";
import { download, offerUpload } from "./link.js";
import { tr } from "./words.js";

$("#save-backup").onclick = () => download("backup");
offerUpload($("#open-backup"), $("#backup-file"), "backup", (file) =>
  confirm(tr("{0} will replace all the games, names and settings here. Open it?", file.name)));
