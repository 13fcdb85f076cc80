import assert from "node:assert/strict";
import { test } from "node:test";
import { Preferences } from "../../../src/feltwork/web/js/model/preferences.js";
import { Tally } from "../../../src/feltwork/web/js/model/tally.js";
import { seat, view } from "./views.js";

function jar(text = "") {
  return { read: () => text, write: (written) => (text = written) };
}

function finished(number, outcome) {
  return view({ number, seats: [seat({ outcome })] });
}

async function loaded(played, won) {
  const tally = new Tally(jar(), async () => ({ played, won }));
  await tally.load();
  return tally;
}

test("a push is played but not won, and a round sat out is neither", async () => {
  const tally = await loaded(10, 4);
  ["win", "push", "lose", null].forEach((outcome, at) => tally.count(finished(at + 1, outcome)));
  assert.deepEqual(tally.counts, { played: 13, won: 5 });
});

test("a round that ends while the history is being asked counts once", async () => {
  const answers = [0, 1];
  const tally = new Tally(jar(), async () => ({ played: answers.shift(), won: 0 }));
  const loading = tally.load();
  tally.count(finished(1, "lose"));
  await loading;
  tally.count(finished(1, "lose"));
  assert.deepEqual(tally.counts, { played: 1, won: 0 });
});

test("a round that ended during an absence counts once, though it is shown after the history's answer", async () => {
  const answers = [0, 1];
  const tally = new Tally(jar(), async () => ({ played: answers.shift(), won: 0 }));
  await tally.load();
  tally.expectMore();
  await tally.load();
  assert.deepEqual([tally.count(finished(1, "lose")), tally.counts.played], [true, 1]);
  assert.deepEqual([tally.count(finished(2, "lose")), tally.counts.played], [false, 2]);
});

test("a result that follows a gap in the rounds is noticed", async () => {
  const tally = await loaded(0, 0);
  const missed = [1, 2, 4].map((number) => tally.count(finished(number, "win")));
  assert.deepEqual(missed, [false, false, true]);
});

test("a round that ends after the player has left it is noticed, once", async () => {
  const tally = await loaded(0, 0);
  const gone = { you: null, seats: [null], left: true };
  const views = [view(), view(gone), view({ ...gone, phase: "over" }), view({ ...gone, phase: "over" })];
  const missed = views.map((one) => tally.count(one));
  assert.deepEqual(missed, [false, false, true, false]);
});

test("preferences keep what is sound, and ignore what is not", () => {
  const stored = (text) => new Preferences(() => ({ getItem: () => text })).all;
  assert.equal(stored('{"sound": false}').sound, false);
  for (const text of ['{"sound": 0}', "null", "{"]) assert.equal(stored(text).sound, true);
});

test("preferences work where the browser forbids storage", () => {
  const preferences = new Preferences(() => assert.fail("forbidden"));
  preferences.set({ fourColour: true });
  assert.equal(preferences.all.fourColour, true);
});

test("a reset that an earlier release kept as counts is kept as a moment from then on", async () => {
  const jars = [jar("12|5"), jar("1700-12")];
  for (const one of jars) await new Tally(one, async () => ({ played: 3, won: 1, mark: "1800-15" })).load();
  assert.deepEqual([jars[0].read(), jars[1].read()], ["1800-15", "1700-12"]);
});
