"""The limits that the system sets on this process. Windows has neither of them."""

import sys
from contextlib import suppress

if sys.platform != "win32":
    import resource

# macOS calls its hard limit infinite, but may allow no more than the second of these.
_WANTED_OPEN_FILES = (65_536, 10_240)


def raise_open_file_limit() -> None:
    """Each socket is an open file, and many shells allow 256 or 1,024 until asked for more."""
    if sys.platform == "win32":
        return
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    for wanted in _WANTED_OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if allowed > (open_file_limit() or allowed):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


def open_file_limit() -> int | None:
    return _soft_limit("RLIMIT_NOFILE")


def file_size_limit() -> int | None:
    """In bytes."""
    return _soft_limit("RLIMIT_FSIZE")


def _soft_limit(name: str) -> int | None:
    if sys.platform == "win32":
        return None
    soft = resource.getrlimit(getattr(resource, name))[0]
    return None if soft == resource.RLIM_INFINITY else soft
