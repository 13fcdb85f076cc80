"""Carriers on loopback: stand-ins for Tailscale and cloudflared, and the real ssh with an sshd of its own."""

import contextlib
import getpass
import json
import os
import shlex
import shutil
import ssl
import subprocess
import sys
from pathlib import Path

import pytest

from feltwork.tunnel import attempt, keeper
from feltwork.tunnel.cloudflare import Cloudflare
from tests.support.edge import Edge
from tests.support.guests import Guest
from tests.support.servers import free_port, wait_until
from tests.support.tools import missing, need

_STAND_IN = [sys.executable, "-I", "-S", str(Path(__file__).with_name("stand_in.py"))]
_SYSTEM = "/usr/bin:/usr/sbin:/usr/local/bin:/usr/local/sbin"


class Carriers:
    def __init__(self, folder, exits, monkeypatch):
        self.folder, self._exits, self._monkeypatch = folder, exits, monkeypatch
        request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=edge -days 1"
        names = "-addext subjectAltName=DNS:localhost,IP:127.0.0.1 -keyout key.pem -out trusted.pem"
        self._run(need("openssl"), *request.split(), *names.split())
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain(folder / "trusted.pem", folder / "key.pem")
        # The threaded WebSocket client would read a ticket while it writes its request, and may then hang.
        self._tls.num_tickets = 0
        self.trust = ssl.create_default_context(cafile=folder / "trusted.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(folder / "trusted.pem"))
        monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
        for program in ("tailscale", "cloudflared"):
            self._install(program, [*_STAND_IN, str(folder), program])
        self.rename("localhost")

    def rename(self, host):
        """What the carrier calls it from here on. `localhost` and `127.0.0.1` have a certificate."""
        self.edge = self._exits.enter_context(Edge(lambda: self.runs[-1]["port"], tls=self._tls))
        self.url = f"https://{host}:{self.edge.port}"
        self.cue("name", self.url.removeprefix("https://"))

    def cue(self, name, text=""):
        (self.folder / name).write_text(text)

    def uncue(self, name):
        (self.folder / name).unlink()

    @property
    def runs(self):
        noted = self.folder / "runs"
        return [json.loads(line) for line in noted.read_text().splitlines()] if noted.exists() else []

    def start_sshd(self):
        """From here on `ssh` is the real one, with settings that lead every name to loopback."""
        ssh, sshd = (shutil.which(name, path=_SYSTEM) for name in ("ssh", "sshd"))
        if not (ssh and sshd):
            missing("ssh or sshd is missing: install the packages openssh-client and openssh-server")
        if os.geteuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        folder, port, forwarded = self.folder, free_port(), free_port()
        for key in ("host_key", "user_key"):
            self.make_key(key)
        (folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host_key\nPidFile none\nStrictModes no\n"
            f"AuthorizedKeysFile {folder}/user_key.pub\nPasswordAuthentication no\n"
            f"ForceCommand {shlex.join([*_STAND_IN, str(folder), 'session', str(forwarded)])}\n"
        )
        (folder / "ssh_config").write_text(
            f"Host *\nHostName 127.0.0.1\nPort {port}\nUser {getpass.getuser()}\n"
            f"IdentityFile {folder}/user_key\nIdentitiesOnly yes\nIdentityAgent none\n"
        )
        self._install("ssh", [ssh, "-F", str(folder / "ssh_config")])
        self._monkeypatch.setenv("FELTWORK_SSH_SERVER", "relay")
        self._monkeypatch.setenv("FELTWORK_SSH_FORWARD", str(forwarded))
        log = folder / "sshd.log"
        command = [sshd, "-D", "-f", folder / "sshd_config", "-E", log]
        self.sshd = self._exits.enter_context(subprocess.Popen(command))
        self._exits.callback(self.sshd.terminate)
        wait_until(lambda: log.exists() and "listening" in log.read_text())

    def make_key(self, name):
        (self.folder / name).unlink(missing_ok=True)
        self._run(need("ssh-keygen", "openssh-client"), "-q", "-t", "ed25519", "-N", "", "-f", name)

    def _install(self, program, command):
        (self.folder / program).write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        (self.folder / program).chmod(0o755)

    def _run(self, *command):
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)


@pytest.fixture
def carriers(tmp_path, monkeypatch):
    """A tunnel in this process waits for very little."""
    if sys.platform == "win32":
        pytest.skip("the stand-ins are started by a shell script")
    monkeypatch.setattr(attempt, "RECHECK_SECONDS", 0.05)
    monkeypatch.setattr(keeper, "FIRST_WAIT", 0.05)
    monkeypatch.setattr(Cloudflare, "settling_seconds", 0)
    (tmp_path / "carriers").mkdir()
    with contextlib.ExitStack() as exits:
        yield Carriers(tmp_path / "carriers", exits, monkeypatch)


def own_player(server, name="Ada"):
    """This computer's own player, as a guest who has followed the link that `feltwork` opens."""
    owner, players = Guest(server, name), server.store.players
    code = players.issue_code(players.local().id, 60)
    owner.token = owner.call("POST", "/api/tokens", {"code": code}).json()["token"]
    owner.headers = {"Authorization": f"Bearer {owner.token}"}
    owner.call("PATCH", "/api/me", {"name": name})
    return owner
