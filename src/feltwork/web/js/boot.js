// XHTML runs no module scripts, so this classic one loads them, and starts the one that the page names.
{
  /** The style sheet is CSS 2.1, which cannot ask about the screen. It reads these classes instead. */
  const SCREENS = {
    narrow: "(max-width: 719px)",
    compact: "(max-width: 959px)",
    roomy: "(min-width: 1160px)",
    low: "(max-width: 559px) and (max-height: 600px)",
    short: "(max-height: 500px) and (min-width: 560px)",
    touch: "(pointer: coarse)",
  };
  const classes = document.documentElement.classList;
  for (const [name, query] of Object.entries(SCREENS)) {
    const screen = matchMedia(query);
    const mark = () => classes.toggle(name, screen.matches);
    screen.addEventListener("change", mark);
    mark();
  }
  // CSS 2.1 also lacks the properties that colour the browser's own controls, and that break a long word.
  document.documentElement.style.setProperty("accent-color", "#e6c071");
  document.documentElement.style.setProperty("scrollbar-color", "#4a5c53 transparent");
  document.documentElement.style.setProperty("overflow-wrap", "anywhere");
  // A phone's keyboard types into fields too, and leaves no need for a mark on the focus.
  addEventListener(
    "keydown",
    ({ key, target }) => (key === "Tab" || !(target instanceof HTMLInputElement)) && classes.add("keyboard"),
    true,
  );
  addEventListener("pointerdown", () => classes.remove("keyboard"), true);

  // The second half of a double tap may land on the page that its first half opened.
  const dropSecondHalf = (/** @type {MouseEvent} */ event) => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener("mousedown", dropSecondHalf, { capture: true, once: true });
  addEventListener("click", dropSecondHalf, { capture: true, once: true });

  // On a slow line the buttons show before their script has come. A press waits for it.
  /** @type {?HTMLElement | undefined} */
  let pressedEarly;
  const hold = (/** @type {Event} */ { target }) =>
    (pressedEarly = target instanceof Element ? target.closest("button") : null);
  addEventListener("click", hold);

  // Until this script has come, and once anything fails to, the page says that it is not whole.
  classes.add("whole");
  const WAITS_MS = [300, 1000, 3000];

  /** A browser remembers a failure by its address, so each try has its own.
   * @template Loaded @param {(query: string) => Promise<Loaded>} load */
  const persistently = async (load) => {
    for (let tries = 0; ; tries++) {
      try {
        return await load(tries ? `?try=${tries}` : "");
      } catch (error) {
        if (tries === WAITS_MS.length) throw error;
        await new Promise((resume) => setTimeout(resume, WAITS_MS[tries]));
      }
    }
  };

  const sheet = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel='stylesheet']"));
  const sheetAddress = sheet.href;
  const isStyled = () => getComputedStyle(document.documentElement).zIndex === "0";
  /** @param {string} query */
  const loadStyle = (query) =>
    new Promise((resolve, reject) => {
      if (isStyled()) return resolve(null);
      Object.assign(sheet, { onload: resolve, onerror: reject, href: sheetAddress + (query || "?try=0") });
    });

  const loading = Promise.all([
    persistently((query) => import(`./joined.js${query}`)),
    persistently(loadStyle),
  ]);
  loading.catch(() => classes.remove("whole"));

  document.addEventListener("DOMContentLoaded", async () => {
    const name = document.querySelector(".prose") ? "prose" : document.body.id;
    const [scripts] = await loading.catch(() => []);
    if (!scripts) return;
    const page = scripts.loadModule(`pages/${name}.js`);
    // A page whose buttons need something from the server gets it first, so that a press waits for that too.
    const preparing = persistently(async () => page.prepare?.());
    preparing.catch(() => classes.remove("whole"));
    const prepared = await preparing;
    removeEventListener("click", hold);
    const started = page.start(prepared);
    pressedEarly?.click();
    await started;
    classes.add("ready");
  });
}
