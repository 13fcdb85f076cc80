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

async function loaded(cookie, played, won) {
  const tally = new Tally(cookie);
  await tally.load(async () => ({ played, won }));
  return tally;
}

test("a push is played but not won, and a round sat out is neither", async () => {
  const tally = await loaded(jar(), 10, 4);
  ["win", "push", "lose", null].forEach((outcome, at) => tally.count(finished(at + 1, outcome)));
  assert.deepEqual(tally.counts, { played: 13, won: 5 });
});

test("a round that ends while the history is being asked counts once", async () => {
  const tally = new Tally(jar());
  const answers = [0, 1];
  const loading = tally.load(async () => ({ played: answers.shift(), won: 0 }));
  tally.count(finished(1, "lose"));
  await loading;
  tally.count(finished(1, "lose"));
  assert.deepEqual(tally.counts, { played: 1, won: 0 });
});

test("a result that follows a gap in the rounds is noticed", async () => {
  const tally = await loaded(jar(), 0, 0);
  tally.count(finished(1, "win"));
  const missed = [finished(2, "win"), finished(3, null), finished(3, "win")].map((one) =>
    tally.hasMissed(one),
  );
  assert.deepEqual(missed, [false, false, true]);
});

test("a reset lasts until the history is wiped", async () => {
  const cookie = jar();
  (await loaded(cookie, 10, 4)).reset();
  assert.deepEqual((await loaded(cookie, 12, 5)).counts, { played: 2, won: 1 });
  assert.deepEqual((await loaded(cookie, 1, 1)).counts, { played: 1, won: 1 });
});

test("a damaged cookie resets nothing", async () => {
  for (const text of ["x", "a|b", "-3|2", "2|5|5", "1"]) {
    assert.deepEqual((await loaded(jar(text), 9, 3)).counts, { played: 9, won: 3 });
  }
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
