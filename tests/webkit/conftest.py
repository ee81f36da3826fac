"""A real WebKit, a real server, and a phone that fails its test on any JavaScript error."""

import shutil
from pathlib import Path

import pytest

from parlour_local.gateway.static import BUILT_SITE, NOT_BUILT
from tests.browser.extras import Extras
from tests.released.other_site import serving_site
from tests.webkit import install
from tests.webkit.browser import virtual_screen, webkit
from tests.webkit.phone import Phone

SCREENSHOTS = Path(__file__).parents[2] / "build" / "webkit"


@pytest.fixture(scope="module")
def display():
    if missing := install.missing():
        why = f"No {' or '.join(missing)}. Run `make test-webkit`. {install.ADVICE}"
        pytest.fail(why, pytrace=False)
    with virtual_screen() as display:
        yield display


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Serves the built site with one more script, since WebKit's driver reports no errors."""
    if not BUILT_SITE.exists():
        pytest.fail(NOT_BUILT, pytrace=False)
    site = shutil.copytree(BUILT_SITE, tmp_path_factory.mktemp("webkit") / "site")
    shutil.copy(Path(__file__).with_name("faults.js"), site)
    page = site / "index.html"
    listener = b'<script src="faults.js"></script>'
    page.write_bytes(page.read_bytes().replace(b"<script", listener + b"<script", 1))
    with serving_site(site) as server:
        yield server


@pytest.fixture
def extras(server):
    with Extras(server.socket_url) as extras:
        yield extras


@pytest.fixture
def phone(display, server, tmp_path):
    with webkit(display, tmp_path) as driver:
        driver.get(server.url)
        phone = Phone(driver, SCREENSHOTS)
        yield phone
        faults = phone.take_faults()
    if faults:
        pytest.fail("\n".join(faults), pytrace=False)
