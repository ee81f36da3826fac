"""The root certificates that posts to API Gateway are checked against.

urllib3 reads the whole bundle again for each new connection, and a room's first posts open one for
each viewer. That is most of their processor time, and AWS's own endpoints need only Amazon's roots.
"""

import os
import re
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO

from botocore.httpsession import get_cert_path

_AMAZONS_ROOT = re.compile(
    r'# Label: "(?:Amazon Root CA|Starfield Services Root).*?-----END CERTIFICATE-----\n', re.DOTALL
)
_AMAZONS_ROOTS = 5


def amazon_roots() -> str | None:
    """The path of a bundle of those alone, or None to leave the choice to the SDK."""
    if "AWS_CA_BUNDLE" in os.environ:
        return None
    bundle = _cut_from(str(get_cert_path(True)))
    return bundle.name if bundle else None


@cache
def _cut_from(whole: str) -> IO[str] | None:
    """The file is deleted when it is closed, so the cache keeps it for the life of the process."""
    roots = _AMAZONS_ROOT.findall(Path(whole).read_text(encoding="utf-8"))
    if len(roots) < _AMAZONS_ROOTS:
        return None
    bundle = NamedTemporaryFile("w", encoding="utf-8", suffix=".pem")  # noqa: SIM115
    bundle.writelines(roots)
    bundle.flush()
    return bundle
