"""Finds WebKit's driver and a virtual screen. `python -m tests.webkit.install` installs them."""

import os
import shutil
import subprocess
import sys

DRIVER, SCREEN = "WebKitWebDriver", "Xvfb"
PACKAGES = ("webkit2gtk-driver", "xvfb")
ADVICE = f"On Debian or Ubuntu, install {' and '.join(PACKAGES)}."


def missing():
    return [program for program in (DRIVER, SCREEN) if not shutil.which(program)]


def install():
    root = hasattr(os, "geteuid") and os.geteuid() == 0
    if not shutil.which("apt-get"):
        give_up("this machine has no apt-get")
    if not (root or shutil.which("sudo")):
        give_up("installing needs root or sudo")
    apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable source fails `apt-get update`, and the install may work all the same.
    for command in (
        [*apt, "update"],
        [*apt, "install", "-y", "--no-install-recommends", *PACKAGES],
    ):
        print(*command, flush=True)
        subprocess.run(command, check=False)
    if missing():
        give_up("apt-get failed")


def give_up(why):
    sys.exit(f"The WebKit tests need {' and '.join(missing())}, and {why}. {ADVICE}")


if __name__ == "__main__" and missing():
    install()
