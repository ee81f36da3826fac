"""Where the gateway listens, and the addresses at which people find it."""

import errno
import os
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from parlour_local.gateway.listener import Listener

EVERY_INTERFACE = "0.0.0.0"
# Home routers favour the first; the others are as often a VPN's or a container bridge's.
_HOME_NETWORKS = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


def listen(host: str, port: int) -> socket.socket:
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
        family, kind, protocol, _, address = min(found, key=lambda one: one[0] != socket.AF_INET)
    except (OSError, UnicodeError) as error:
        raise OSError(f"Cannot listen on {host!r}: it is not a known host or address.") from error
    # asyncio turns off Nagle's delay, 40 ms a move, only on sockets that name TCP as protocol.
    listener = Listener(family, kind, protocol)
    try:
        if os.name == "posix":
            # A restart gets its port back at once. On Windows this would share a busy one.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise OSError(f"Port {port} is in use. Choose another with --port.") from error
        raise OSError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    return listener


def own_url(host: str, port: int) -> str:
    """For a browser on this computer."""
    return _url({EVERY_INTERFACE: "127.0.0.1", "::": "::1"}.get(host, host), port)


def invite_url(host: str, port: int) -> str | None:
    """For phones. None if this computer is on no network."""
    if host != EVERY_INTERFACE:
        return own_url(host, port)
    own = [one.ip for adapter in ifaddr.get_adapters() for one in adapter.ips]
    address = likeliest_home_address(ip for ip in own if isinstance(ip, str))
    return _url(address, port) if address else None


def likeliest_home_address(addresses: Iterable[str]) -> str | None:
    usable = [ip for ip in map(IPv4Address, addresses) if not (ip.is_loopback or ip.is_link_local)]
    at_home = [ip for network in _HOME_NETWORKS for ip in usable if ip in network]
    return next(map(str, at_home + usable), None)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
