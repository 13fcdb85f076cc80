/** @import {GameInfo, Rules} from "../model/protocol.js" */
import { Study } from "../control/study.js";
import { chooseRules } from "../dialogs/rules.js";
import { strategyChart } from "../draw/chart.js";
import { byId, fill, setAttributes, setText, show } from "../draw/dom.js";
import { rulesQuery } from "../model/study.js";
import { CoachApi, rulesAt } from "../net/study.js";

export function start() {
  const study = new Study();
  const { api, query } = study;
  byId("print").addEventListener("click", () => print());

  return study.attempt(async () => {
    const [games, me] = await Promise.all([api.games(), api.me()]);
    const game = games.find(({ name }) => name === "blackjack") ?? games[0];
    let { rules } = game.presets[0];

    const change = async (/** @type {Rules} */ chosen) => {
      await draw(game, chosen);
      rules = chosen;
      history.replaceState(null, "", `?${rulesQuery(rules)}`);
    };
    byId("other-rules").addEventListener("click", () =>
      chooseRules(api, game, rules, "Show the chart", change),
    );
    show(byId("chart-actions"), true);

    if (String(query)) ({ rules } = await api.checkRules(game.name, Object.fromEntries(query)));
    else if (me) rules = await rulesAt(me.own_table);
    await draw(game, rules);
  });
}

/** @param {GameInfo} game @param {Rules} rules */
async function draw(game, rules) {
  const query = rulesQuery(rules);
  fill(byId("sheet"), strategyChart(await new CoachApi(new URLSearchParams(query)).chart()));
  const preset = game.presets.find((one) => rulesQuery(one.rules) === query);
  const name = preset ? `the ${preset.name} rules` : "the house rules below";
  setText(byId("chart-rules"), `The best move for every hand, under ${name}.`);
  setAttributes(byId("drill-chart"), { href: `/drills?${query}` });
  setText(byId("problem"), "");
}
