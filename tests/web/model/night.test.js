import assert from "node:assert/strict";
import { test } from "node:test";
import { levelFor } from "../../../src/feltwork/web/js/model/lobby.js";
import { clockText } from "../../../src/feltwork/web/js/model/clock.js";

test("a game without the wanted level gives its strongest", () => {
  assert.equal(levelFor({ levels: ["easy", "solid"] }, "easy"), "easy");
  assert.equal(levelFor({ levels: ["easy", "solid"] }, "expert"), "solid");
  assert.equal(levelFor({ levels: [] }, "expert"), undefined);
});

test("the level's clock rounds up and stops at nothing", () => {
  assert.deepEqual([600, 59.2, 5, -3].map(clockText), ["10:00", "1:00", "0:05", "0:00"]);
});
