"""The shipped nginx file, on loopback, with a certificate made on the spot."""

import contextlib
import shutil
import socket
import ssl
import subprocess

from tests.support.paths import ROOT
from tests.support.servers import PATIENCE, wait_until
from tests.support.tools import need

SHIPPED = ROOT / "deploy" / "nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder, port, server_ports):
        self.folder, self.port, self.server_ports = folder, port, server_ports
        self.url = f"https://127.0.0.1:{port}"

    def __enter__(self):
        program = shutil.which("nginx", path="/usr/sbin") or need("nginx", "nginx-light")
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        make = [need("openssl"), *request.split(), "-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run(make, cwd=self.folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        # A TLS 1.3 ticket comes while the request is written, which can hang the threaded WebSocket client.
        self.trust.maximum_version = ssl.TLSVersion.TLSv1_2
        site = SHIPPED.read_text().replace("/etc/letsencrypt/live/cards.example.org", str(self.folder))
        for shipped, port in zip((":8021;", ":8022;"), self.server_ports, strict=True):
            site = site.replace(shipped, f":{port};")
        site = site.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        paths = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in TEMPORARY)
        whole = "daemon off; master_process off; pid nginx.pid; events {}"
        whole += f"http {{ access_log off; {paths}\n{site} }}"
        (self.folder / "nginx.conf").write_text(whole)
        self._process = subprocess.Popen([program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])
        wait_until(self._listens)
        return self

    def __exit__(self, *_):
        self._process.terminate()
        self._process.wait(PATIENCE)

    def _listens(self):
        assert self._process.poll() is None
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False
