"""Starts WebKitGTK's MiniBrowser, as narrow as a phone, on a virtual screen of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

from tests.webkit.install import DRIVER, SCREEN

WIDTH, HEIGHT = 375, 740
COMMAND_S = 60  # Selenium would wait for ever on a browser that failed to start.
# With its usual padding, the toolbar keeps the window wider than any phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; border-width: 0; }"


@contextmanager
def virtual_screen():
    """Yields its name, for DISPLAY. Xvfb picks a free number, and prints it once it is ready."""
    command = [SCREEN, "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    # Or it resets as each browser closes, and can refuse the next one while it does.
    command.append("-noreset")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, f"{SCREEN} did not start"
            yield f":{number}"
        finally:
            screen.terminate()


@contextmanager
def webkit(display, folder):
    """Yields Selenium's driver. The browser's settings, caches and log go in `folder`."""
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(NARROW_TOOLBAR)
    environment = os.environ | {
        "DISPLAY": display,
        "GDK_BACKEND": "x11",  # Or it would open on the developer's Wayland desktop.
        "LANGUAGE": "en_GB",
        "no_proxy": "127.0.0.1,localhost",
        **{f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")},
    }
    # Given the driver's path, Selenium downloads nothing. The driver knows where MiniBrowser is.
    service = WebKitGTKService(
        shutil.which(DRIVER), env=environment, log_output=str(folder / "webkit.log")
    )
    with WebKitGTK(WebKitGTKOptions(), service) as driver:
        driver.command_executor.client_config.timeout = COMMAND_S
        driver.set_window_size(WIDTH, HEIGHT)
        yield driver
