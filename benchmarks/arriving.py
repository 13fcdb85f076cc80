"""Ten friends open an invite together, through a proxy with a tunnel's delay and its cap on requests.

Ten browsers on one computer would measure that computer. So a real browser makes the visit alone first, and
nine scripts then repeat its requests in its order, while it makes the visit again with an empty cache. Each
gives a name as soon as it is asked for. A browser reaches a real tunnel by HTTP/2, so the scripts are not
held to six connections.
"""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import httpx
from websockets.asyncio.client import connect

from tests.support.browser import Browser
from tests.support.edge import Edge
from tests.support.guests import Guest
from tests.support.servers import ThreadServer
from tests.support.traffic import Timed, most_at_once, requests_of

FRIENDS, DELAY, CAP = 10, 0.15, 200
TARGET_SECONDS, TARGET_AT_ONCE = 5, 20
_PICTURES = 105
# Types a name the moment that it is asked for, and notes when the seat is drawn.
_EAGER = """
new MutationObserver(() => {
  const field = document.querySelector("#dialog input");
  if (field && !field.value) Object.assign(field, { value: "Ada" }).form.requestSubmit();
  if (document.querySelector(".seat.mine")) window.seated ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""


def visit_in(browser: Browser, url: str) -> float:
    """The seconds to a seat, as a stranger with an empty cache."""
    browser.forget()
    browser.devtools("Network.clearBrowserCache")
    browser.open(url)
    return browser.until(lambda: browser.run("return window.seated"), "a seat") / 1000


async def repeat(recorded: list[Timed], server: str, table_id: str, name: str) -> float:
    """A request is made once all have been answered that were answered before it in the recording."""
    began, seated = time.monotonic(), 0.0
    answered = {one: asyncio.Event() for one in recorded}
    naming = max(one for one in recorded if one.url.endswith("/api/me"))

    async def ask(one: Timed) -> None:
        for earlier in recorded:
            if earlier.end <= one.start and earlier != one:
                await answered[earlier].wait()
        path = urlsplit(one.url)._replace(scheme="", netloc="").geturl()
        if one == naming:
            await sit_down(answered[one])
            return
        response = await http.request("POST" if path == "/api/players" else "GET", path)
        assert response.status_code in (200, 201, 401), (path, response.status_code)
        answered[one].set()

    async def sit_down(named: asyncio.Event) -> None:
        nonlocal seated
        cookie = "; ".join(f"{key}={value}" for key, value in http.cookies.items())
        address = f"ws{server.removeprefix('http')}/api/tables/{table_id}/socket"
        async with connect(address, additional_headers={"Cookie": cookie}, proxy=None) as socket:
            await socket.recv()
            (await http.patch("/api/me", json={"name": name})).raise_for_status()
            named.set()
            await socket.send(json.dumps({"id": 1, "do": "sit"}))
            while (answer := json.loads(await socket.recv()))["type"] not in ("done", "refused"):
                continue
            assert answer["type"] == "done", answer
            seated = time.monotonic() - began

    async with httpx.AsyncClient(base_url=server, trust_env=False, verify=False, timeout=30) as http:
        await asyncio.gather(*map(ask, recorded))
    return seated


async def crowd(recorded: list[Timed], server: str, table_id: str) -> list[float]:
    return await asyncio.gather(*(repeat(recorded, server, table_id, f"Bo {n}") for n in range(1, FRIENDS)))


def main() -> None:
    with (
        ThreadServer() as server,
        Edge(lambda: server.port, delay=DELAY, cap=CAP) as edge,
        Browser() as browser,
    ):
        far, host = f"http://127.0.0.1:{edge.port}", Guest(server, "Host")
        rehearsal, table_id = (host.make_table("holdem", seats=FRIENDS) for _ in range(2))
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", source=_EAGER)
        alone = visit_in(browser, f"{far}/t/{rehearsal}")
        browser.until(
            lambda: sum("/cards/" in one.url for one in requests_of(browser)) >= _PICTURES, "the deck"
        )
        recorded = requests_of(browser)
        with ThreadPoolExecutor(1) as scripts:
            others = scripts.submit(asyncio.run, crowd(recorded, far, table_id))
            real = visit_in(browser, f"{far}/t/{table_id}")
            last = max(real, *others.result())
    at_once = most_at_once(recorded)
    print(f"One visit: {len(recorded)} requests, {at_once} at once (target: under {TARGET_AT_ONCE})")
    print(f"The browser is seated after {alone:.1f} s alone, and {real:.1f} s in the crowd")
    print(f"All {FRIENDS} are seated after {last:.1f} s (target: {TARGET_SECONDS})")
    print(f"The proxy carried {edge.most_in_flight} requests at once, and turned away {edge.turned_away}")


if __name__ == "__main__":
    main()
