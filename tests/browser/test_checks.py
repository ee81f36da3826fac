"""The checks that the other tests lean on can fail."""

import pytest

from tests.browser import chromium
from tests.browser.audit import Audit
from tests.browser.devices import HOME_NETWORK_NAME


def test_every_kind_of_fault_on_a_page_is_noticed(devices, server):
    tab = devices.new("Anna")
    tab.open()

    def expect_fault(kind):
        tab.until(lambda: any(kind in fault for fault in devices.faults), kind)

    with devices.outage():  # Which excuses none of these.
        tab.page.evaluate("console.error('on purpose')")
        expect_fault("console error: on purpose")
        tab.page.evaluate("setTimeout(() => { throw new Error('on purpose') })")
        expect_fault("page error: on purpose")
        tab.page.evaluate("document.body.setAttribute('style', 'color: red')")
        expect_fault("Policy violation: style-src")
        tab.page.goto(f"http://{HOME_NETWORK_NAME}:{server.port}/")
        expect_fault("request to another origin")
    tab.page.close()
    devices.faults.clear()


def test_the_audit_finds_a_nameless_button_faint_text_and_a_wide_page(devices):
    tab, audit = devices.new("Anna"), Audit()
    tab.open()
    tab.home.evaluate("""heading => {
      heading.after(document.createElement("button"));
      heading.style.minWidth = "330px";
    }""")
    tab.language_picker.evaluate("""({ style }) => {
      style.color = "#777";
      style.background = "#888";
    }""")
    audit(tab, "home", tab.home)
    found = "\n".join(audit.findings)
    for finding in ("light: button-name", "dark: color-contrast", "scrolls sideways"):
        assert finding in found


def test_a_chromium_setting_that_names_no_program_is_an_error(monkeypatch, tmp_path):
    monkeypatch.setenv(chromium.SETTING, str(tmp_path / "missing"))
    with pytest.raises(chromium.NoChromiumError, match="missing"):
        chromium.find()


def test_root_installs_chromium_with_apt_and_downloads_nothing_else(monkeypatch, tmp_path):
    apt = tmp_path / "apt-get"
    program = tmp_path / "chromium"
    apt.write_text(f'#!/bin/sh\n[ "$1" = install ] && /bin/cp "$0" "{program}"\n')
    apt.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(chromium.SETTING, raising=False)
    monkeypatch.setattr(chromium.os, "geteuid", lambda: 0)
    monkeypatch.setattr(chromium, "BY_PLAYWRIGHT", [("no-such-program",)])
    assert chromium.install() == str(program)
