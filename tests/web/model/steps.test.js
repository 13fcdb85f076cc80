import assert from "node:assert/strict";
import { test } from "node:test";
import { Steps } from "../../../src/feltwork/web/js/model/steps.js";
import { hand, seat, view } from "./views.js";

function stepsOf(tables, more = {}, streets = []) {
  const steps = tables.map(([mine, dealer], at) => ({
    text: `step ${at}`,
    view: view({ seats: [seat({ hands: [hand(mine)] })], dealer: dealer && hand(dealer), table: null }),
  }));
  return new Steps({ round: { number: 7, bet: 10, imported: false, ...more }, steps, streets });
}

const ROUND = [
  ["Kd 2c", null],
  ["Kd 2c", "Qs ??"],
  ["Kd 2c 4h", "Qs ??"],
  ["Kd 2c 4h", "Qs 7d"],
];

test("stepping stops at both ends", () => {
  const steps = stepsOf(ROUND);
  const visited = ["back", "next", "end", "next", "back", "start"].map((way) => (steps.go(way), steps.at));
  assert.deepEqual(visited, [0, 1, 3, 3, 2, 0]);
  assert.deepEqual(
    steps.buttons.filter((button) => button.disabled).map((button) => button.id),
    ["back", "start"],
  );
});

test("a street's jump goes to its first step, and the street that is shown is marked", () => {
  const streets = [1, 3].map((step) => ({ text: `from ${step}`, step }));
  const steps = stepsOf(ROUND, {}, streets);
  const marked = () => steps.buttons.find((button) => button.current)?.text;
  const ways = ["later", "next", "earlier", "earlier", "street-0", "end", "later"];
  assert.deepEqual(
    ways.map((way) => (steps.go(way), `${steps.at} ${marked()}`)),
    ["1 from 1", "2 from 1", "1 from 1", "0 undefined", "1 from 1", "3 from 3", "3 from 3"],
  );
});

test("a link opens at its step, or at its misplayed hand, with the coach's remark", () => {
  const steps = stepsOf(ROUND);
  steps.mistakes = [{ step: 2, hand: ["Kd", "2c", "4h"], remark: "Hit it." }];
  const found = ["step=2", "step=3", "hand=Kd+2c+4h&dealer=Qs", "step=9", "step=x", ""].map(
    (link) => (steps.follow(new URLSearchParams(link)), `${steps.at}${steps.remark}`),
  );
  assert.deepEqual(found, ["1", "2Hit it.", "2Hit it.", "0", "0", "0"]);
});

test("no stack is shown for an imported round, or for one without betting", () => {
  const betting = [{}, { imported: true }, { bet: null }].map(
    (more) => stepsOf(ROUND, more).view.table.betting,
  );
  assert.deepEqual(betting, [true, false, false]);
});
