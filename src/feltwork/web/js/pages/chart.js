/** @import {Rules} from "../model/protocol.js" */
import { Study } from "../control/study.js";
import { chooseRules } from "../dialogs/rules.js";
import { strategyChart } from "../render/chart.js";
import { byId, fill, setAttributes, setText, show } from "../render/dom.js";
import { rulesQuery } from "../model/study.js";
import { CoachApi } from "../net/study.js";

export function start() {
  const study = new Study();
  const { api } = study;
  byId("print").addEventListener("click", () => print());

  return study.attempt(async () => {
    const games = await api.games();
    const game = games.find(({ layout }) => layout === "dealer") ?? games[0];
    let { rules } = game.presets[0];

    const change = async (/** @type {Rules} */ chosen) => {
      rules = await draw(new URLSearchParams(rulesQuery(chosen)));
      history.replaceState(null, "", `?${rulesQuery(rules)}`);
    };
    byId("other-rules").addEventListener("click", () =>
      chooseRules(api, game, rules, "Show the chart", change),
    );
    try {
      rules = await draw(study.query);
    } finally {
      show(byId("chart-actions"), true);
    }
  });
}

/** Returns the rules that the chart is for.
 * @param {URLSearchParams} query */
async function draw(query) {
  const chart = await new CoachApi(query).chart();
  fill(byId("sheet"), strategyChart(chart));
  setText(byId("chart-rules"), `The best move for every hand, under ${chart.rules_text}.`);
  setAttributes(byId("drill-chart"), { href: `/drills?${rulesQuery(chart.rules)}` });
  setText(byId("problem"), "");
  return chart.rules;
}
