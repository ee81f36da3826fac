import ssl
from pathlib import Path

import botocore
import pytest

from parlour.aws import trust

IN_THE_LAYER = str(Path(botocore.__file__).with_name("cacert.pem"))


@pytest.mark.parametrize("whole", [IN_THE_LAYER, trust.get_cert_path(True)])
def test_posts_trust_amazons_roots_and_no_others(whole, monkeypatch):
    monkeypatch.setattr(trust, "get_cert_path", lambda _: whole)
    roots = ssl.create_default_context(cafile=trust.amazon_roots()).get_ca_certs()
    names = {value for root in roots for ((key, value),) in root["subject"] if key == "commonName"}
    starfield = "Starfield Services Root Certificate Authority - G2"
    assert names == {*(f"Amazon Root CA {number}" for number in range(1, 5)), starfield}


def test_an_operators_own_bundle_or_one_without_those_roots_is_left_to_the_sdk(
    tmp_path, monkeypatch
):
    (tmp_path / "other.pem").write_text("")
    with monkeypatch.context() as patched:
        patched.setattr(trust, "get_cert_path", lambda _: tmp_path / "other.pem")
        assert trust.amazon_roots() is None
    monkeypatch.setenv("AWS_CA_BUNDLE", "ours.pem")
    assert trust.amazon_roots() is None
