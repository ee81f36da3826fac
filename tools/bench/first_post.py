"""The processor time of a new instance's first posts, each of which opens a TLS connection."""

import os
import ssl
import subprocess
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import botocore
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tools.bench.deployment import environment
from tools.bench.report import Figure

VIEWERS = 12
RUNS = 7
# The stand-in's certificate is added to a copy of the layer's bundle, under one of Amazon's labels.
_RUN = f"""
import os, sys, time
from parlour.aws import ports, trust
from parlour.aws.settings import Settings
from parlour_local.moto.cloud import offline_session
trust.get_cert_path = lambda _: sys.argv[1]
sockets = ports.aws_ports(Settings.from_environment(os.environ), offline_session()).sockets
started_s = time.process_time()
posted = sockets.post([(str(viewer), "x" * 1000) for viewer in range({VIEWERS})])
assert not (posted.lost or posted.gone)
print(1000 * (time.process_time() - started_s))
"""


class _Gateway(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    # Nobody is answered until all have asked, so that no post can reuse another's connection.
    everyone = threading.Barrier(VIEWERS, timeout=10)

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.everyone.wait()
        self.send_response(200)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 2 * VIEWERS


def figures() -> list[Figure]:
    with TemporaryDirectory() as folder, _Server(("127.0.0.1", 0), _Gateway) as server:
        context, bundle = _certify(Path(folder))
        server.socket = context.wrap_socket(
            server.socket, server_side=True, do_handshake_on_connect=False
        )
        threading.Thread(target=server.serve_forever, daemon=True).start()
        settings = environment() | {"CONNECTIONS_URL": f"https://127.0.0.1:{server.server_port}/ws"}
        try:
            runs = [
                (_run(bundle, settings), _run(bundle, settings | {"AWS_CA_BUNDLE": str(bundle)}))
                for _ in range(RUNS)
            ]
        finally:
            server.shutdown()
    ours_ms, whole_ms = map(median, zip(*runs, strict=True))
    name = f"A new instance's first post to {VIEWERS} viewers over TLS"
    return [Figure(name, ours_ms, "{:.0f} ms", 130, note=f"{whole_ms:.0f} ms with every root")]


def _run(bundle: Path, settings: dict[str, str]) -> float:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
    variables = (
        inherited | settings | {"AWS_EC2_METADATA_DISABLED": "true", "no_proxy": "127.0.0.1"}
    )
    return float(subprocess.check_output([sys.executable, "-c", _RUN, bundle], env=variables))


def _certify(folder: Path) -> tuple[ssl.SSLContext, Path]:
    """A server context for loopback, and a whole bundle that also trusts it."""
    key, now = rsa.generate_private_key(65537, 2048), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Stand-in")])
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(hours=1))
        .add_extension(loopback, critical=False)
        .sign(key, hashes.SHA256())
        .public_bytes(serialization.Encoding.PEM)
    )
    private = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    (folder / "server.pem").write_bytes(private + certificate)
    whole = Path(botocore.__file__).with_name("cacert.pem").read_bytes()
    (folder / "bundle.pem").write_bytes(whole + b'\n# Label: "Amazon Root CA"\n' + certificate)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "server.pem")
    return context, folder / "bundle.pem"
