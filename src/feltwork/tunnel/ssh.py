"""A port forwarded by ssh to localhost.run, or to a server of the host's own that answers as it does."""

import contextlib
import json
import os

import httpx

from feltwork.store import data_folder
from feltwork.tunnel.carrier import Carrier, Tell, named
from feltwork.tunnel.program import Program

_USUAL_SERVER = "nokey@localhost.run"
_OPTIONS = (
    "BatchMode=yes",
    "StrictHostKeyChecking=accept-new",  # the first key is kept, and any other is refused
    "ExitOnForwardFailure=yes",
    "ConnectTimeout=20",
    "ServerAliveInterval=15",
    # Whatever the host's own settings say, the server gets nothing else, and no process stays behind.
    "ForwardAgent=no",
    "ForwardX11=no",
    "ControlPath=none",
)


class Ssh(Carrier):
    name = "ssh"
    program = "ssh"
    source = "Install OpenSSH's client; on Windows it is under Settings, Optional features."

    def __init__(self) -> None:
        self._server = os.environ.get("FELTWORK_SSH_SERVER") or _USUAL_SERVER
        self._forwarded = os.environ.get("FELTWORK_SSH_FORWARD") or "80"
        self._keys = data_folder().absolute() / "known_hosts"
        self.title = host = self._server.rpartition("@")[2]
        self.notice = f"{host} will carry the traffic, by ssh, and can read it, cards and chat included."
        self.cures = {
            "identification has changed|host key verification failed": (
                f"{host} showed another key than last time, so someone may be posing as it. Try another "
                f"network. If its makers say that the key has changed, delete {self._keys}."
            ),
            "could not resolve hostname": f"Cannot find {host}. Check your internet connection.",
            "ssh: connect to host|timed out|not responding": (
                f"Cannot reach {host}. Check your internet connection. If this network blocks ssh, "
                "install cloudflared or Tailscale."
            ),
            r"permission denied \(": f"{host} refused you. Check your key there, or try another carrier.",
            "port forwarding failed": f"{host} would not forward the port. Wait a minute, and try again.",
            "unsupported option|bad configuration option": (
                "ssh refused its settings. Check ~/.ssh/config, and that OpenSSH is 7.6 or newer."
            ),
        }

    def arguments(self, port: int) -> list[str]:
        self._keys.parent.mkdir(parents=True, exist_ok=True)
        keys = self._keys.as_posix().replace("%", "%%")
        options = [*_OPTIONS, f'UserKnownHostsFile="{keys}" ~/.ssh/known_hosts']
        if self._server == _USUAL_SERVER:
            options.append("PubkeyAuthentication=no")  # a public key would tell it who the host is
        flags = [f"-o{option}" for option in options]
        forward = f"{self._forwarded}:127.0.0.1:{port}"
        return ["-T", *flags, "-R", forward, "--", self._server, "--output", "json"]

    async def follow(self, program: Program, http: httpx.AsyncClient, tell: Tell) -> None:
        async for line in program.lines():
            with contextlib.suppress(json.JSONDecodeError):
                match json.loads(line):
                    case {"event": "tcpip-forward", "status": "success", "address": host}:
                        tell(named(host))
