import assert from "node:assert/strict";
import { test } from "node:test";
import { gap, isWithin } from "../../../src/feltwork/web/js/model/layout/boxes.js";
import { Fan } from "../../../src/feltwork/web/js/model/fan.js";
import { Layout } from "../../../src/feltwork/web/js/model/layout.js";

// What the page leaves the table on laptops, with and without the drawer, on a tablet, and on phones.
const STAGES = [
  [1280, 620],
  [944, 620],
  [1366, 470],
  [880, 520],
  [1920, 900],
  [768, 800],
  [320, 355],
  [360, 427],
  [360, 527],
  [412, 690],
  [460, 360],
  [564, 390],
];
const TABLES = {
  "against a dealer": { dealer: true, hand: 2, board: 0, fewest: 1, most: 7 },
  "two cards and a board": { dealer: false, hand: 2, board: 5, fewest: 2, most: 10 },
  "four cards and a board": { dealer: false, hand: 4, board: 5, fewest: 2, most: 10 },
  "four cards and two boards": { dealer: false, hand: 4, board: 5, laterRows: 1, fewest: 2, most: 10 },
  "three cards and a short board": { dealer: false, hand: 3, board: 2, fewest: 2, most: 10 },
  "five cards and a board": { dealer: false, hand: 5, board: 5, fewest: 9, most: 9 },
  "seven cards": { dealer: false, hand: 7, board: 0, fewest: 2, most: 8 },
  "six cards and one for all": { dealer: false, hand: 7, board: 1, fewest: 8, most: 8 },
  "five cards and no board": { dealer: false, hand: 5, board: 0, fewest: 2, most: 10 },
};

function* layouts({ fewest, most, ...table }) {
  for (const [width, height] of STAGES)
    for (let seats = fewest; seats <= most; seats++)
      yield [new Layout({ width, height }, { seats, ...table }), seats, `${seats} at ${width}×${height}`];
}

for (const [name, table] of Object.entries(TABLES)) {
  test(`${name}: every place, bet and pot is on the table, clear of the others, and at full size`, () => {
    for (const [layout, seats, where] of layouts(table)) {
      const { places, dealer, board, middle, scale } = layout;
      assert.equal(places.length, seats, where);
      assert.ok(scale >= 1, where);
      const boxes = [...places, ...places.map((place) => place.stake), dealer, board, middle].filter(Boolean);
      boxes.forEach((box, at) => {
        assert.ok(isWithin(box, layout), where);
        assert.ok(
          boxes.slice(0, at).every((other) => gap(box, other) > -1e-6),
          where,
        );
      });
      // Clockwise from the bottom, the angle about the table's centre only grows.
      const turns = places.map(({ x, y, height }) =>
        Math.atan2(layout.width / 2 - x, y + height / 2 - layout.height / 2),
      );
      const angles = turns.map((angle) => (angle + 2 * Math.PI) % (2 * Math.PI));
      assert.deepEqual(
        angles,
        [...angles].sort((one, other) => one - other),
        where,
      );
    }
  });
}

test("on a stage too small for any phone the scene shrinks, and still has every seat", () => {
  const layout = new Layout({ width: 200, height: 200 }, { seats: 10, dealer: false, hand: 4, board: 5 });
  assert.ok(layout.scale < 1);
  assert.equal(layout.places.length, 10);
});

test("twelve cards, or four hands, keep their corners readable on a phone", () => {
  const [place] = new Layout({ width: 360, height: 527 }, { seats: 7, dealer: true, hand: 2, board: 0 })
    .places;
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

test("on a 360 px phone each of eight seats shows the whole index of seven cards", () => {
  for (const height of [427, 527])
    for (const place of new Layout({ width: 360, height }, { seats: 8, dealer: false, hand: 7, board: 0 })
      .places) {
      const fan = new Fan([7], place, 0.8);
      assert.ok(fan.card >= 23.5 && fan.step >= fan.card * (fan.largeIndex ? 0.55 : 0.25), `${fan.card}`);
    }
});
