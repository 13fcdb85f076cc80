import assert from "node:assert/strict";
import { test } from "node:test";
import { partsOf } from "../../../src/feltwork/web/js/net/api.js";

test("arguments go into the path by name, and the rest into the query, where no limit is empty", () => {
  const given = { game: "a/b?", decks: 2, max_bet: null, insurance: false };
  assert.deepEqual(partsOf("GET /api/games/{game}/rules", given), {
    method: "GET",
    address: "/api/games/a%2Fb%3F/rules?decks=2&max_bet=&insurance=false",
  });
  assert.equal(partsOf("GET /api/me").address, "/api/me");
});

test("a call that changes something sends them as JSON, and a file as it is", () => {
  assert.equal(partsOf("PATCH /api/me", { name: "Ada" }).body, '{"name":"Ada"}');
  assert.equal(partsOf("POST /api/tables/{table}/again", { table: "t1" }).body, "{}");
  const file = new Blob(["round"]);
  assert.equal(partsOf("POST /api/history/import", file).body, file);
});
