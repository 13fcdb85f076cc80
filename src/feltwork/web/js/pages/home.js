/** @import {TableSummary} from "../model/protocol.js" */
import { Site } from "../control/site.js";
import { NewTable } from "../dialogs/new-table.js";
import { byId, element, fill, setAttributes, setText, show } from "../render/dom.js";
import { reporting } from "../render/forms.js";
import { fanOut } from "../render/motion.js";
import { Chips, formatAmount } from "../model/chips.js";

export async function start() {
  const site = new Site();
  const { api } = site;
  const problem = byId("problem");
  setAttributes(problem, { role: "alert" });
  fanOut([...byId("hero-cards").children]);
  const signedIn = site.signIn();

  /** @param {Element} target @param {() => Promise<unknown>} action */
  const onPress = (target, action) =>
    target.addEventListener("click", () => reporting(problem, () => signedIn.then(action)));
  /** @param {{game: string, level?: string}} wanted */
  const play = async (wanted) => location.assign(`/t/${await api.privateTable(wanted)}`);

  onPress(byId("play-blackjack"), () => play({ game: "blackjack" }));
  for (const level of byId("levels").querySelectorAll("button")) {
    onPress(level, () => play({ game: "draw", level: level.value }));
  }
  onPress(byId("make-table"), async () => {
    const [games, me] = await Promise.all([api.games(), api.me()]);
    return new NewTable(api, games, Boolean(me?.named));
  });

  const listTables = async () => {
    const tables = await api.myTables();
    fill(byId("table-list"), ...tables.map(tableLink));
    show(byId("my-tables"), tables.length);
  };
  addEventListener("pageshow", (event) => event.persisted && reporting(problem, listTables));
  const notice = await signedIn;
  await reporting(problem, listTables);
  if (notice) setText(problem, notice);
}

/** @param {TableSummary} table */
function tableLink(table) {
  const { id, title, stack, staked, closed } = table;
  return element(
    "a",
    { class: "table-link", href: `/t/${id}` },
    stack !== null && element("span", "wallet", `${formatAmount(stack)} chips`),
    element("strong", {}, closed ? `${title} (closed)` : title),
    element("span", "small", company(table), staked > 0 && ` · ${formatAmount(staked)} on the table`),
  );
}

/** @param {TableSummary} table */
function company({ closed, ledger, names, seats, stack, private: own }) {
  if (closed) return ledger.map(({ name, net }) => `${name} ${Chips.of(net).signed}`).join(", ");
  if (!own) return names.join(", ") || "Nobody is seated";
  return seats > 1 ? "Against the computer" : stack === null ? "No betting" : "Your own table";
}
