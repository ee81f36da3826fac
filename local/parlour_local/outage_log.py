"""Tells the host of an outage in one line, however many events it spoils. Bugs keep tracebacks."""

import logging
from collections.abc import Callable

from parlour.service.ports import NewerFormatError, OutageError

QUIET_MS = 10 * 60_000

logger = logging.getLogger(__name__)


class OutageLog(logging.Filter):
    """Swaps a record of an outage for its cause, which is news again after ten quiet minutes."""

    def __init__(self, now_ms: Callable[[], int]) -> None:
        super().__init__()
        self._now_ms = now_ms
        self._last_seen_ms: dict[str, int] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        if not isinstance(error, OutageError | NewerFormatError):
            return True
        cause, now_ms = str(error), self._now_ms()
        last_ms = self._last_seen_ms.get(cause)
        self._last_seen_ms[cause] = now_ms
        if last_ms is None or now_ms - last_ms >= QUIET_MS:
            logger.error("%s", cause)
        return False
