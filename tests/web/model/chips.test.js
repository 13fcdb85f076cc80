import assert from "node:assert/strict";
import { test } from "node:test";
import { Chips, formatAmount } from "../../../src/feltwork/web/js/model/chips.js";

test("amounts add up exactly where floats do not", () => {
  assert.equal(Chips.of(0.1).plus(Chips.of(0.2)).toString(), "0.30");
  assert.equal(Chips.of(1.15).hundredths, 115);
  assert.equal(Chips.of(999999999999.99).plus(Chips.of(-0.07)).amount, 999999999999.92);
});

test("amounts are written as the server writes them", () => {
  assert.deepEqual([0, 0.05, 12.5, 1250, -1000000.1].map(formatAmount), [
    "0",
    "0.05",
    "12.50",
    "1,250",
    "-1,000,000.10",
  ]);
  assert.deepEqual(
    [25, -12.5, 0].map((amount) => Chips.of(amount).signed),
    ["+25", "−12.50", "0"],
  );
});

test("an amount is read as people type it, unless it is none or could mean two things", () => {
  assert.deepEqual(
    ["1,000", "12.5", " 7 ", "$25", "25 €", "12,50", "1 000 chips", "1.000,50"].map(
      (text) => Chips.read(text).hundredths,
    ),
    [100000, 1250, 700, 2500, 2500, 1250, 100000, 100050],
  );
  for (const text of ["", "$", ".", "1.000", "-5", "1e3", "0.001", "ten"])
    assert.equal(Chips.read(text), null);
});

test("a pile takes the largest chips first, and stops growing", () => {
  assert.deepEqual(Chips.of(131).pile(9), [100, 25, 5, 1]);
  assert.deepEqual(Chips.of(1e9).pile(2), [500, 500]);
  assert.deepEqual(Chips.of(0.5).pile(9), [1]);
  assert.deepEqual(Chips.of(0).pile(9), []);
});
