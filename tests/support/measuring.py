"""Measures a page on small screens and in wide fonts."""

from tests.support.browser import WIDE
from tests.support.paths import ROOT
from tests.support.tools import missing

SMALL_PHONE, SHORT_PHONE, SIDEWAYS = (320, 568), (360, 640), (740, 360)
SMALL_SIDEWAYS, LOW_LAPTOP = (667, 375), (1366, 650)
SCREENS = (SMALL_PHONE, SHORT_PHONE, SIDEWAYS, WIDE)
FONTS = {
    "DejaVu": ("DejaVu Sans", "DejaVu Serif", "DejaVu Sans Mono"),
    "Liberation": ("Liberation Sans", "Liberation Serif", "Liberation Mono"),
    "Noto": ("Noto Sans Regular", "Noto Serif Regular", "DejaVu Sans Mono"),
}
_MEASURE = (ROOT / "tests/web/measure.js").read_text("utf-8").replace("export ", "")
_IN_EACH_FONT = f"""
const page = (window.measure ??= (() => {{ {_MEASURE}; return {{ useFonts, drawn, faults }}; }})());
const [families, within, scrolls] = arguments;
const found = [];
for (const [family, [sans, serif, monospace]] of families) {{
  try {{ await page.useFonts({{ "sans-serif": sans, serif, monospace }}); }} catch {{ return family; }}
  await page.drawn();
  found.push(...page.faults(within, scrolls).map((fault) => `${{family}}: ${{fault}}`));
}}
return found;
"""


def faults(browser, within="#page", *, scrolls=False, screens=SCREENS):
    """What is wrong on any of the screens, in any of the fonts. One scene serves them all."""
    found, families = [], list(FONTS.items())
    for width, height in screens:
        browser.resize((width, height))
        here = browser.run(_IN_EACH_FONT, families, within, scrolls)
        if isinstance(here, str):
            missing(f"The {here} fonts are missing: scripts/system_packages.sh names their package")
        found += [f"{width}×{height}, {fault}" for fault in here]
        families.reverse()  # so the next screen is first drawn in a font that it is to be measured in
    return "\n".join(found)


def edges(browser, selector):
    return browser.all(selector, "found.getBoundingClientRect().toJSON()")


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) > 0.01
