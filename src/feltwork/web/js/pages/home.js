import { Lobby } from "../control/lobby.js";
import { Site } from "../control/site.js";
import { byId, element, fill } from "../render/dom.js";
import { fanOut } from "../render/motion.js";

export async function start() {
  const site = new Site();
  fanOut([...byId("hero-cards").children]);
  fill(byId("ways"), ...site.lessons.map(lessonTile));
  await new Lobby(site).start();
  // What was drawn above a section has pushed it down since the browser went to it.
  if (location.hash) document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

/** @param {HTMLAnchorElement} link */
function lessonTile({ pathname, text, title }) {
  const words = [element("strong", {}, text), " ", element("span", "small", title)];
  return element("a", { class: "way", href: pathname }, ...words);
}
