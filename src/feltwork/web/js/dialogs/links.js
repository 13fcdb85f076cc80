import { call, callAsPlayer, request } from "../net/api.js";
import { copy } from "../render/clipboard.js";
import { button, element, setAttributes, setText } from "../render/dom.js";
import { textInput } from "../render/forms.js";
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
  const link = textInput("link", { readonly: "readonly", value: url, "aria-label": "The link" });
  link.addEventListener("focus", () => link.select());
  const outcome = element("p", { id: "copied", class: "small centred", role: "status" });
  const copyLink = async () => setText(outcome, (await copy(url)) ? "Copied." : "Copy the link by hand.");
  const share = () => navigator.share({ title: "Feltwork", url }).catch(() => {});
  const mail = { id: "share", class: "button", href: `mailto:?body=${encodeURIComponent(url)}` };
  const buttons = [
    button("Copy link", copyLink, { id: "copy", class: "button primary first-focus" }),
    "share" in navigator ? button("Share…", share, { id: "share" }) : element("a", mail, "Share by email"),
  ];
  return [
    element("div", "code", code),
    element("p", "field", link),
    element("p", "actions centred", ...buttons),
    outcome,
  ];
}

export function loopbackNotice() {
  const way = element("a", { href: "/friends", target: "_blank" }, "How to let friends in");
  return element("p", { id: "loopback", class: "notice" }, "This link works on this computer only. ", way);
}
