import assert from "node:assert/strict";
import { test } from "node:test";
import { Preferences } from "../../../src/feltwork/server/static/js/model/preferences.js";
import { Tally } from "../../../src/feltwork/server/static/js/model/tally.js";
import { seat, view } from "./views.js";

function jar(text = "") {
  return { read: () => text, write: (written) => (text = written) };
}

function finished(number, outcome, id = "t1") {
  return view({ number, seats: [seat({ outcome })], table: { id } });
}

test("a push is played but not won, and a round sat out is neither", () => {
  const tally = new Tally(jar());
  ["win", "push", "lose", null].forEach((outcome, at) => tally.count(finished(at + 1, outcome)));
  assert.deepEqual(tally.counts, { played: 3, won: 1 });
});

test("two tabs count a round once, and each table's rounds apart", () => {
  const shared = jar();
  const [one, other] = [new Tally(shared), new Tally(shared)];
  for (const tab of [one, other, one]) {
    tab.count(finished(7, "win"));
    tab.count(finished(7, "lose", "t2"));
  }
  assert.deepEqual(other.counts, { played: 2, won: 1 });
});

test("the round on the table is not counted again after a reset", () => {
  const tally = new Tally(jar());
  tally.count(finished(1, "win"));
  tally.reset();
  tally.count(finished(1, "win"));
  assert.deepEqual(tally.counts, { played: 0, won: 0 });
});

test("a damaged cookie starts from nothing", () => {
  for (const text of ["x", "1|a|b", "1|-3|2", "2|5|5", "1|5"]) {
    assert.deepEqual(new Tally(jar(text)).counts, { played: 0, won: 0 });
  }
});

test("the cookie stays small however many tables are played", () => {
  const cookie = jar();
  for (let at = 0; at < 500; at++) new Tally(cookie).count(finished(1, "win", String(at).padStart(40, "t")));
  assert.ok(cookie.read().length < 2048);
  assert.equal(new Tally(cookie).counts.played, 500);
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
