"""Today's server with the released site, as a phone has it that has not reloaded."""

import runpy

import pytest

from tests.browser.conftest import browser, devices, extras  # noqa: F401
from tests.released import release
from tests.released.other_site import serving_site


@pytest.fixture(scope="module")
def server():
    with serving_site(release.site()) as server:
        yield server


@pytest.fixture
def old(devices):  # noqa: F811
    """Olga's blank tab. It is the release's own `Tab`, which knows that page's controls."""
    pages = runpy.run_path(release.source() / "tests/browser/pages.py")
    return devices.new("Olga", kind=pages["Tab"])
