/** @import {Hand} from "../model/protocol.js" */
/** @import {HistoryPage, HistoryTotals, PastRound} from "../model/study.js" */
import { formatAmount } from "../model/chips.js";
import { percent } from "../model/study.js";
import { button, byId, element, fill, setText, show } from "./dom.js";
import { entry, figure, meter, signedAmount, smallCards } from "./figures.js";
import { capitalised } from "./forms.js";
import { plot } from "./plot.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {HistoryTotals} totals */
export function drawTotals({ overall, games, wallet, wallet_text }) {
  const { rounds, wins, pushes, losses, win_rate, net } = overall;
  show(byId("nothing"), !rounds);
  for (const id of ["record", "to-files", "exports", "wipe"]) show(byId(id), rounds);
  if (!rounds) return;
  fill(
    byId("totals"),
    element(
      "div",
      "figures three",
      figure(formatAmount(rounds), "Rounds"),
      figure(percent(win_rate ?? 0, "halfEven"), "Win rate"),
      figure(signedAmount(net), "Net"),
    ),
    meter({ won: wins / rounds, pushed: pushes / rounds, lost: losses / rounds }),
    ...games.map(({ title, text }) => element("p", "by-game", element("strong", {}, title), " ", text)),
  );
  const points = wallet.map((point) => /** @type {[number, number]} */ ([point.number, point.wallet]));
  fill(
    byId("wallet"),
    points.length > 0 && plot([{ name: "wallet", points }], "Your wallet, round by round"),
    element("p", "muted", wallet_text),
  );
}

/** @param {HistoryPage} listed @param {(page: number) => unknown} onTurn */
export function drawRounds({ rounds, page, pages }, onTurn) {
  setText(
    byId("rounds-title"),
    rounds.length ? `Rounds ${rounds[0].number} to ${rounds.at(-1)?.number}` : "",
  );
  fill(byId("rounds"), element("ul", "entries", ...rounds.map(roundEntry)));
  /** @param {string} text @param {number} to */
  const turn = (text, to) => {
    const possible = to !== page && to >= 1 && to <= pages;
    return button(text, () => possible && onTurn(to), {
      id: text.toLowerCase(),
      "aria-disabled": !possible || null,
    });
  };
  const place = element("span", "muted", `Page ${page} of ${pages}`);
  const [newer, older] = [turn("Newer", page - 1), turn("Older", page + 1)];
  fill(byId("pager"), turn("Newest", 1), newer, place, older, turn("Oldest", pages));
  show(byId("pager"), pages > 1);
}

/** @param {PastRound} round */
function roundEntry(round) {
  const { number, title, finished_at, bet, net, imported } = round;
  return entry(
    `/history/${number}`,
    element(
      "span",
      "when",
      element("strong", {}, element("span", "unseen", "Round "), `${number}`),
      ` ${title} `,
      imported && element("span", "tag", "Imported"),
      finished_at !== null && element("span", "small", TIME.format(finished_at * 1000)),
    ),
    side("You", round.hands, round.score),
    side(round.opponent, round.opponent_hands, round.opponent_score),
    element("span", "told", round.result),
    element(
      "span",
      "sum",
      element("strong", {}, net === null ? capitalised(round.outcome) : signedAmount(net)),
      bet !== null && element("span", "small", `Bet ${formatAmount(bet)}`),
    ),
  );
}

/** @param {string} name @param {Hand[]} hands @param {string} score */
function side(name, hands, score) {
  return element(
    "span",
    "side",
    element("span", "small", name, score && " · ", element("strong", {}, score)),
    ...hands.map((hand) => smallCards(hand.cards)),
  );
}
