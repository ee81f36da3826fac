"""Which rooms a connection is in. Only a disconnect needs it, since every frame names its room."""

from parlour.service.ports import Ports
from parlour.service.store import Store

# The codes, with spaces between. A socket lasts two hours at most.
_CODES = Store("connection", str, lifetime_s=3 * 3600)
ROOMS_PER_CONNECTION = 8


def rooms_of(ports: Ports, connection_id: str) -> list[str]:
    return (_CODES.read(ports, connection_id) or "").split()


def add_room(ports: Ports, connection_id: str, code: str) -> list[str]:
    """Returns the rooms that no longer fit, from which the connection must be dropped now."""

    def add(stored: str | None) -> tuple[str | None, list[str]]:
        codes = (stored or "").split()
        if code in codes:
            return None, []
        codes.append(code)
        return " ".join(codes[-ROOMS_PER_CONNECTION:]), codes[:-ROOMS_PER_CONNECTION]

    return _CODES.change(ports, connection_id, add, likely_absent=True)
