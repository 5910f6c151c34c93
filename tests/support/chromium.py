"""The Chromium for the page's tests. `make test` runs this file, which installs one if there is none, and says so."""

import os
import shlex
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

from tapbank.tools.dev.page_picture import system_chromium


class NoChromium(Exception):
    pass


def launch(playwright, *flags):
    """The system's, or else Playwright's own. Ubuntu's may be a stub that asks for a snap, so each is tried."""
    said = []
    for path in dict.fromkeys([system_chromium(), None]):
        try:
            return playwright.chromium.launch(executable_path=path, args=flags)
        except Error as error:
            said.append(str(error)[:300])
    raise NoChromium("\n".join(["No Chromium starts. Run `make chromium`, or name one in $CHROMIUM.", *said]))


def starts():
    with sync_playwright() as playwright:
        try:
            launch(playwright).close()
        except NoChromium:
            return False
    return True


def installers():
    if os.geteuid() == 0 and shutil.which("apt-get"):
        apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
        yield "on this system", [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", "chromium"]]
    yield "in Playwright's cache", [[sys.executable, "-m", "playwright", "install", "chromium"]]


def install_if_missing():
    if starts():
        return
    for where, commands in installers():
        print(f"The page's tests need Chromium, and none was found. Installing it {where}:", flush=True)
        for command in commands:
            print(f"  {shlex.join(command)}", flush=True)
            subprocess.run(command, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=False)
        if starts():
            return
    sys.exit("No Chromium could be installed. Name one in $CHROMIUM.")


if __name__ == "__main__":
    install_if_missing()
