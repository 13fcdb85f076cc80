"""A real browser, driven as a person would drive it: Chromium, or Firefox with TEST_BROWSER=firefox."""

import os
import shutil
from urllib.parse import urljoin, urlsplit

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.servers import PATIENCE, wait_until
from tests.support.tools import need

WIDE, PHONE = (1280, 800), (360, 740)
_IDLE = "/art/icon.svg"

_SHOWN = "[...document.querySelectorAll(arguments[0])].filter((found) => found.checkVisibility())"
# The page takes no press until a person can have seen it (render/guard.js). A test has seen it at once.
# The guard listens on the window, so a press that it stops never reaches the document.
_WATCH = """
const watch = (event, isMeant) => {
  const marks = ["fresh", "typing", "pressed"];
  for (const part of document.querySelectorAll(".fresh, .typing, .pressed")) part.classList.remove(...marks);
  const watching = new AbortController();
  let stopped = true;
  window.wasStopped = () => (watching.abort(), stopped);
  const hear = (press) => {
    watching.abort();
    stopped = !isMeant(press.target);
    if (stopped) press.preventDefault(), press.stopImmediatePropagation();
  };
  document.addEventListener(event, hear, { capture: true, signal: watching.signal });
};
"""
# Where to click, unless something lies over it. Whatever a redraw then puts there instead is not pressed.
_AIM = f"""{_WATCH}
const [found] = {_SHOWN};
const middle = () => {{
  const box = [...found.getClientRects()].find((one) => one.width && one.height);
  if (!box) return null;
  const x = Math.floor((Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2);
  const y = Math.floor((Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2);
  return found.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
}};
const spot = found && (middle() ?? (found.scrollIntoView({{ block: "center", inline: "center" }}), middle()));
if (spot) watch("click", (target) => found.contains(target) || target.closest(arguments[0]));
return spot;
"""
_SELECT_TEXT = f"const [field] = {_SHOWN}; field?.focus(); field?.select(); return Boolean(field)"
# The list that drops down is no part of the page, so WebDriver too would choose by a script.
_CHOOSE = f"""
const [list] = {_SHOWN};
list?.focus();
const option = list?.isConnected && [...list.options].find(({{ value }}) => value === arguments[1]);
if (!option || option.disabled || list.disabled) return false;
if (option.selected) return true;
option.selected = true;
for (const event of ["input", "change"]) list.dispatchEvent(new Event(event, {{ bubbles: true }}));
return true;
"""
_HOLD = """
window.held = arguments[0].map((src) => Object.assign(new Image(), { src }));
await Promise.all(held.map((picture) => new Promise((done) => (picture.onload = picture.onerror = done))));
"""
# `document.images` leaves out the pictures that a style sheet asks for.
_LOAD_BACKGROUNDS = """
const styles = [...document.querySelectorAll("*")].flatMap((node) =>
    [null, ":before", ":after"].map((part) => getComputedStyle(node, part).backgroundImage));
const addresses = new Set(styles.filter((one) => one.startsWith("url")).map((one) => one.slice(5, -2)));
return Promise.all([...addresses].map((src) => Object.assign(new Image(), { src }).decode()));
"""
_PAGE_SWAPPING = (
    "BackForwardCache",
    "ProactivelySwapBrowsingInstance",
    "RenderDocument",
    "SpareRendererForSitePerProcess",
)
_FIREFOX = {
    "network.proxy.type": 0,
    "media.volume_scale": "0.0",
    "ui.useOverlayScrollbars": 1,  # as on a phone, they take no room
    "fission.autostart": False,
}


def chromium_flags(*, motion=False):
    flags = [
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--no-proxy-server",
        "--mute-audio",
        "--hide-scrollbars",
        # One renderer for every page, which spares starting a process at each visit.
        "--process-per-site",
        "--disable-site-isolation-trials",
        f"--disable-features={','.join(_PAGE_SWAPPING)}",
        "--js-flags=--no-maglev --no-turbofan",  # no page lives long enough to repay the optimisers
    ]
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return flags + ["--no-sandbox"] * as_root + ["--force-prefers-reduced-motion"] * (not motion)


def light_chromium():
    """The same engine without a window around it takes a fifth less CPU, but cannot keep a profile."""
    # It is taken from Debian's folder, since the wrapper on the PATH would leave it running.
    return shutil.which("chromium-headless-shell", path="/usr/lib/chromium") or need("chromium")


class _Chromium(webdriver.Chrome):
    def __init__(self, profile, motion, pixels):
        options, self._pixels = webdriver.ChromeOptions(), pixels
        if not pixels:
            options.add_argument("--window-size=64,64")
        options.binary_location = need("chromium") if profile else light_chromium()
        for flag in chromium_flags(motion=motion) + ([f"--user-data-dir={profile}"] if profile else []):
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        super().__init__(options, webdriver.ChromeService(need("chromedriver", "chromium-driver")))

    def set_screen(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.execute_cdp_cmd(
            "Emulation.setDeviceMetricsOverride", metrics | {"dontSetVisibleSize": not self._pixels}
        )

    def clear_cookies(self):
        self.execute_cdp_cmd("Network.clearBrowserCookies", {})

    def take_errors(self):
        return [entry["message"] for entry in self.get_log("browser") if entry["source"] != "network"]


class _Firefox(webdriver.Firefox):
    def __init__(self, profile, motion, _pixels):
        options = webdriver.FirefoxOptions()
        options.binary_location, options.enable_bidi = need("firefox", "firefox-esr"), True
        options.add_argument("--headless")
        if profile:
            profile.mkdir(exist_ok=True)
            options.arguments.extend(["--profile", str(profile)])
        for name, value in (_FIREFOX | {"ui.prefersReducedMotion": int(not motion)}).items():
            options.set_preference(name, value)
        super().__init__(options, webdriver.FirefoxService(need("geckodriver")))
        self.command_executor.client_config.websocket_interval = 0.005
        self._errors = []
        self.script.add_javascript_error_handler(lambda entry: self._errors.append(entry.text))

    def set_screen(self, width, height):
        self.browsing_context.set_viewport(self.current_window_handle, {"width": width, "height": height})

    def clear_cookies(self):
        self.storage.delete_cookies()

    def take_errors(self):
        """As in Chromium, a socket that fails is no fault of the page's."""
        errors, self._errors = self._errors, []
        return [error for error in errors if " ws://" not in error]

    def execute_script(self, script, *arguments):
        """As in Chromium, a script may await, and its globals are the page's."""
        whole = f"with (window) return (async function () {{ {script} \n}}).apply(null, arguments)"
        return super().execute_script(whole, *arguments)

    def execute_cdp_cmd(self, command, _):
        pytest.skip(f"Only Chromium has {command}")


_DRIVER = {"chromium": _Chromium, "firefox": _Firefox}[os.environ.get("TEST_BROWSER", "chromium")]


class Browser:
    """Selectors are CSS. Whatever acts on an element first waits for it; `all` and `texts` read at once."""

    def __init__(self, profile=None, *, motion=False, pixels=True):
        """Without `pixels`, pages are laid out as ever, but only a corner is drawn."""
        self.driver = _DRIVER(profile, motion, pixels)
        self._size = None
        self.resize(WIDE)

    def resize(self, size):
        if size == self._size:
            return
        self._size = size
        self.driver.set_screen(*size)
        self.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def open(self, url):
        self.driver.get(url)
        self.find(".ready")

    def reload(self):
        self.driver.refresh()
        self.find(".ready")

    def hold_pictures(self, url, paths):
        """In a tab of their own. Chromium drops those that no page has, and is slow to read a deck again."""
        self.driver.get(urljoin(url, _IDLE))
        self.run(_HOLD, paths)
        self.new_tab()

    def new_tab(self):
        self.driver.switch_to.new_window("tab")
        self.driver.set_screen(*self._size)

    def forget(self):
        """Become a stranger again, on a page that does nothing. The cache stays."""
        if (url := self.driver.current_url).startswith("http"):
            self.run("localStorage.clear(); sessionStorage.clear()")
            self.driver.get(urljoin(url, _IDLE))
        self.driver.clear_cookies()
        self.resize(WIDE)

    def sign_in(self, guest, table_id=""):
        """As that guest, by a device link."""
        self.driver.clear_cookies()
        link = guest.call("POST", "/api/me/links", {"table": table_id or None}).json()["url"]
        self.open(guest.server.url + urlsplit(link)._replace(scheme="", netloc="").geturl())

    def devtools(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def all(self, selector, read="found"):
        """What shows now: the elements, or a JavaScript expression of each as `found`."""
        shown = self.run(f"return {_SHOWN}.map((found) => {read})", selector)
        return shown or []  # None while a page unloads

    def texts(self, selector):
        return self.all(selector, "found.textContent.trim()")

    def until(self, condition, what, seconds=PATIENCE):
        try:
            return wait_until(condition, seconds)
        except AssertionError:
            page = self.run("return document.body.innerText")
            raise AssertionError(f"Never saw {what}. The page says:\n{page}\n{self.errors()}") from None

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def read(self, selector, expression):
        """As `all`, of the first to show. An element in hand would go stale at the next redraw."""
        return self.until(lambda: self.all(selector, expression), selector)[0]

    def gone(self, selector):
        self.until(lambda: not self.all(selector), f"the end of {selector}")

    def sees(self, selector, words):
        self.until(lambda: any(words in text for text in self.texts(selector)), f"{words!r} in {selector}")

    def click(self, *selectors):
        for selector in selectors:
            self.until(lambda selector=selector: self._try_click(selector), f"a way to click {selector}")

    def _try_click(self, selector):
        """WebDriver's click of an element takes five times the CPU, and minds less what it hits."""
        if not (spot := self.run(_AIM, selector)):
            return False
        mouse = ActionBuilder(self.driver, duration=0)
        mouse.pointer_action.move_to_location(*spot).click()
        mouse.perform()
        return self._got_through()

    def _try_key(self, key):
        self.run(_WATCH + 'watch("keydown", () => true)')
        self.hammer(key)
        return self._got_through()

    def _got_through(self):
        """False if the screen changed just before the press. A page that it led to has no watch."""
        return not self.run("return window.wasStopped?.()")

    def stop_timers(self, over_ms):
        """Longer ones that start from now on never end, so what they would take away waits for the test."""
        self.run(f"const wait = setTimeout; setTimeout = (then, ms) => ms > {over_ms} || wait(then, ms)")

    def settle(self):
        """Wait as long as a person must before the page takes a press."""
        self.gone(".fresh, .typing, .pressed")

    def type(self, selector, text):
        """In place of what the field holds."""
        self.until(lambda: self.run(_SELECT_TEXT, selector), selector)
        self.press(text or webdriver.Keys.BACKSPACE)

    def choose(self, selector, value):
        self.until(lambda: self.run(_CHOOSE, selector, str(value)), f"{value!r} in {selector}")

    def press(self, *keys):
        """The first key waits for the guard, and the rest follow at once."""
        first, *rest = "".join(keys)
        self.until(lambda: self._try_key(first), "a key get through")
        if rest:
            self.hammer(*rest)

    def hammer(self, *keys):
        """Keys pressed without a look at the screen."""
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    @property
    def focused(self):
        return self.run("return document.activeElement.id")

    def errors(self):
        """Script errors and breaches of the content policy, since the last call."""
        return self.driver.take_errors()

    def screenshot(self, path):
        loaded = "return [...document.images].every(({ complete, src }) => complete && !/^data/.test(src))"
        self.until(lambda: self.run(loaded), "every picture")
        self.run(_LOAD_BACKGROUNDS)
        self.driver.save_screenshot(str(path))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.driver.quit()
