import assert from "node:assert/strict";
import { test } from "node:test";
import { Fan } from "../../../src/feltwork/server/static/js/model/fan.js";
import { Layout } from "../../../src/feltwork/server/static/js/model/layout.js";

const STAGES = [
  [1280, 620],
  [944, 620],
  [1920, 900],
  [768, 800],
  [360, 516],
  [360, 400],
  [412, 690],
  [430, 308],
];

function apart(one, other) {
  const across = Math.abs(one.x - other.x) >= (one.width + other.width) / 2;
  return across || one.y + one.height <= other.y || other.y + other.height <= one.y;
}

for (const [dealer, fewest, most] of [
  [true, 1, 7],
  [false, 2, 6],
]) {
  test(`every place ${dealer ? "at blackjack" : "at poker"} is on the table, and clear of the others`, () => {
    for (const [width, height] of STAGES) {
      for (let seats = fewest; seats <= most; seats++) {
        const layout = new Layout({ width, height }, seats, dealer);
        const places = [...layout.places, ...(dealer ? [layout.dealer] : [])];
        assert.equal(layout.places.length, seats);
        places.forEach((place, at) => {
          const where = `place ${at} of ${seats} at ${width}×${height}`;
          assert.ok(Math.abs(place.x - layout.width / 2) + place.width / 2 <= layout.width / 2, where);
          assert.ok(place.y >= 0 && place.y + place.height <= layout.height, where);
          assert.ok(
            places.slice(0, at).every((other) => apart(place, other)),
            where,
          );
        });
      }
    }
  });
}

test("twelve cards, or four hands, keep their corners readable on a phone", () => {
  const [place] = new Layout({ width: 360, height: 516 }, 7, true).places;
  for (const counts of [[12], [3, 3, 3, 3]]) {
    const fan = new Fan(counts, place, 0.6);
    assert.ok(fan.card >= 50 && fan.step >= fan.card * 0.25, `${counts}`);
  }
});

test("hands never leave their place or cover each other", () => {
  for (const counts of [[0], [2], [21], [9, 9, 9, 9], [1, 12]]) {
    let edge = -1e-9;
    for (const { left, width } of new Fan(counts, { width: 112, card: 42 }, 0.6).hands) {
      assert.ok(left >= edge && width > 0);
      edge = left + width;
    }
    assert.ok(edge <= 112 + 1e-9);
  }
});
