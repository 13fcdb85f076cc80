import { call, callAsPlayer, request } from "../net/api.js";
import { button, element, setAttributes, setText } from "../render/dom.js";
import { Dialog } from "./dialog.js";

/** @param {string} [tableId] */
export async function showDeviceLink(tableId) {
  const [{ url, seconds }, server] = await Promise.all([
    callAsPlayer("POST /api/me/links", { table: tableId }),
    call("GET /api/server"),
  ]);
  const picture = await request("POST /api/qr", { url });
  const code = new DOMParser().parseFromString(await picture.text(), "image/svg+xml").documentElement;
  setAttributes(code, { id: "qr", role: "img", "aria-label": "The link as a QR code" });
  const intro =
    "Open this link on another device, or give it to feltwork terminal, to play on as yourself. " +
    `It works once, within ${Math.round(seconds / 60)} minutes. Keep it to yourself.`;
  new Dialog("Move to another device", [
    element("p", "muted", intro),
    server.loopback_only && loopbackNotice(),
    ...sharedLink(url, code),
  ]);
}

/** @param {string} url @param {Element} code */
export function sharedLink(url, code) {
  const link = element("input", {
    id: "link",
    type: "text",
    readonly: "readonly",
    value: url,
    "aria-label": "The link",
  });
  const { press, outcome } = copying(link, "Copy link");
  const share = () => navigator.share({ title: "Feltwork", url }).catch(() => {});
  const buttons = [
    press,
    "share" in navigator
      ? button("Share…", share, { id: "share" })
      : element(
          "a",
          { id: "share", class: "button", href: `mailto:?body=${encodeURIComponent(url)}` },
          "Share by email",
        ),
  ];
  return [
    element("div", "code", code),
    element("p", "field", link),
    element("p", "actions centred", ...buttons),
    outcome,
  ];
}

export function loopbackNotice() {
  return element(
    "p",
    { id: "loopback", class: "notice" },
    "This link works on this computer only. ",
    element("a", { href: "/friends", target: "_blank" }, "How to let friends in"),
  );
}

/** A button that copies a field's text, and a line that says how that went.
 * @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} label */
function copying(field, label) {
  field.addEventListener("focus", () => field.select());
  const outcome = element("p", { id: "copied", class: "small centred", role: "status" });
  const copyNow = async () =>
    setText(outcome, (await copy(field)) ? "Copied." : "It is selected: copy it by hand.");
  return {
    outcome,
    press: button(label, copyNow, { id: "copy", class: "button primary first-focus" }),
  };
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain HTTP has no clipboard API.
    field.select();
    return document.execCommand("copy");
  }
}
