"""Stands in for `tailscale`, `cloudflared`, or the session at localhost.run, as their makers describe them.

Its arguments are a folder, its role, and that program's own. It notes each run in the folder, and takes its
cues from files there: `name`, `failure`, and `wait` for as long as it is not yet connected.
"""

import json
import os
import sys
import threading
import time
from pathlib import Path

folder, role, arguments = Path(sys.argv[1]), sys.argv[2], sys.argv[3:]


def name():
    return (folder / "name").read_text()


def is_waiting():
    return (folder / "wait").exists()


def begin(port):
    with (folder / "runs").open("a") as runs:
        runs.write(json.dumps({"pid": os.getpid(), "port": port, "at": time.time()}) + "\n")
    if (folder / "failure").exists():
        sys.exit((folder / "failure").read_text())


def tailscale():
    verb, port = arguments
    assert verb == "funnel"
    begin(int(port))
    if is_waiting():
        print("Funnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print("         https://login.tailscale.invalid/f/funnel?node=n1", flush=True)
    while is_waiting():
        time.sleep(0.02)
    print(f"Available on the internet:\n\nhttps://{name()}/\n|-- proxy http://127.0.0.1:{port}\n", flush=True)
    threading.Event().wait()


def cloudflared():
    from http.server import BaseHTTPRequestHandler, HTTPServer

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(503 if self.path == "/ready" and is_waiting() else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": given}).encode())

    flags = dict(zip(arguments[2::2], arguments[3::2], strict=True))
    assert (arguments[:2], flags["--protocol"]) == (["tunnel", "--no-autoupdate"], "http2")
    begin(int(flags["--url"].rpartition(":")[2]))
    given = name()
    print(f"INF |  https://{given}  |", file=sys.stderr, flush=True)
    HTTPServer(("127.0.0.1", int(flags["--metrics"].rpartition(":")[2])), Metrics).serve_forever()


def session():
    assert os.environ["SSH_ORIGINAL_COMMAND"] == "--output json"
    begin(int(arguments[0]))
    threading.Thread(target=lambda: (os.read(0, 1), os._exit(0)), daemon=True).start()
    print('Welcome! See https://admin.invalid/\n{"event": "authn"}', flush=True)
    told = ""
    while True:
        if name() not in (told, ""):
            told = name()
            print(json.dumps({"event": "tcpip-forward", "address": told, "status": "success"}), flush=True)
        time.sleep(0.02)


{"tailscale": tailscale, "cloudflared": cloudflared, "session": session}[role]()
