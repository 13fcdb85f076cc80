import assert from "node:assert/strict";
import { test } from "node:test";
import { cardName, withExample } from "../../../src/feltwork/web/js/model/cards.js";
import { Choices } from "../../../src/feltwork/web/js/model/choices.js";
import { isChoiceDropped } from "../../../src/feltwork/web/js/model/view.js";
import { seat, view } from "./views.js";

const BET = { verb: "bet", text: "Bet", min: 1, max: 110.5, role: "stake" };
const texts = (choices, lastBet = 0) => choices.buttons(lastBet).map((button) => button.text);

test("a result stays until Play Again, and the last bet can be repeated while it is affordable", () => {
  const choices = new Choices(view({ phase: "over", options: [BET], seats: [seat({ outcome: "win" })] }));
  assert.deepEqual(texts(choices, 25), ["Play Again", "Repeat 25"]);
  choices.sweep();
  assert.deepEqual(texts(choices, 25), ["Bet", "Repeat 25"]);
  assert.deepEqual(texts(choices, 200), ["Bet"]);
});

test("chips add up to the most that can be bet", () => {
  const choices = new Choices(view({ options: [BET] }));
  const totals = [5, 100, 25].map((chip) => (choices.chooseSize(chip), choices.typed));
  assert.deepEqual(totals, ["5", "105", "110.50"]);
});

test("an amount is sent as it was typed, and outlasts a neighbour's bet", () => {
  const choices = new Choices(view({ phase: "waiting", number: 0, options: [BET] }));
  choices.typed = "12,50";
  choices.follow(view({ phase: "bet", options: [BET] }));
  assert.equal(choices.buttons(0)[0].command, "bet 12,50");
});

test("a pause loses no amount, and a page that was opened in one gets the least raise after it", () => {
  const paused = view({ table: { paused: true } });
  const betting = new Choices(view({ options: [BET] }));
  betting.typed = "25";
  [paused, view({ options: [BET] })].forEach((one) => betting.follow(one));
  const raising = new Choices(paused);
  raising.follow(view({ options: [{ verb: "raise", min: 20, max: 90, role: "wager" }] }));
  assert.deepEqual([betting.typed, raising.typed], ["25", "20"]);
});

test("no more cards can be picked than may be discarded", () => {
  const options = [
    { verb: "pat", text: "Stand pat", role: "keep", primary: true },
    { verb: "discard", text: "Discard", max: 2, role: "cards", primary: true },
  ];
  const choices = new Choices(view({ options }));
  assert.deepEqual(
    ["As", "2c", "3d", "As", "3d"].map((card) => choices.toggle(card)),
    [true, true, false, true, true],
  );
  assert.equal(choices.buttons(0).find((button) => button.primary).command, "discard 2c 3d");
});

test("a raise starts at the least, and folding is never the suggested move", () => {
  const raise = {
    verb: "raise",
    text: "Raise",
    min: 1200,
    max: 5000,
    role: "wager",
    before_amount: "Raise to",
  };
  const options = [
    { verb: "call", text: "Call 600", primary: true },
    raise,
    { verb: "fold", text: "Fold", role: "give_up" },
  ];
  const choices = new Choices(view({ options }));
  assert.deepEqual(texts(choices), ["Fold", "Call 600", "Raise to 1,200"]);
  assert.deepEqual(
    choices.buttons(0).map((button) => Boolean(button.primary)),
    [false, true, false],
  );
});

test("options are told apart by their roles, whatever their verbs", () => {
  const options = [
    { verb: "push", text: "Push", min: 5, max: 50, role: "wager", before_amount: "Push to" },
    { verb: "shove", text: "Shove", role: "all_in", confirm: "Sure?" },
    { verb: "quit", text: "Quit", role: "give_up" },
  ];
  const controls = [
    { verb: "split icm", text: "Split", role: "seat" },
    { verb: "sit", text: "In a menu" },
  ];
  const choices = new Choices(view({ options, controls }));
  assert.deepEqual(texts(choices), ["Quit", "Push to 5", "Split"]);
  assert.equal(choices.buttons(0)[1].confirm, undefined);
  choices.chooseSize(50);
  assert.equal(choices.buttons(0)[1].confirm, "Sure?");
  assert.equal(choices.buttons(0)[1].command, "shove");
});

test("a button is known for a hint's move by its amount, and not by its spelling", () => {
  const options = [
    { verb: "raise", min: 1200, max: 5000.5, role: "wager" },
    { verb: "allin", role: "all_in" },
  ];
  const choices = new Choices(view({ options }));
  const moves = ["raise 1200", "raise 1300", "raise 5000.50", "call"];
  const made = () => moves.filter((move) => choices.makes(choices.buttons(0)[0], move));
  assert.deepEqual(made(), ["raise 1200"]);
  choices.chooseSize(5000.5);
  assert.deepEqual(made(), ["raise 5000.50"]);
  const discards = ["discard 2c As", "discard 2c"];
  assert.deepEqual(
    discards.map((move) => choices.makes({ command: "discard As 2c" }, move)),
    [true, false],
  );
});

test("an option that lists cards takes all of them, or those picked", () => {
  const show = { verb: "show", text: "Show cards", before_amount: "Show", cards: ["As", "Td"] };
  const choices = new Choices(view({ phase: "over", options: [show] }));
  const button = () => choices.buttons(0).map(({ text, command, disabled }) => [text, command, disabled])[0];
  assert.deepEqual(button(), ["Show cards", "show", false]);
  choices.toggle("Td");
  assert.deepEqual(button(), ["Show 10♦", "show Td", undefined]);
});

test("the cards in a guide's example are found, and named", () => {
  const { text, cards } = withExample("Pair: two of one rank. 10♦ A♣");
  assert.deepEqual(
    [text, cards.map(cardName)],
    ["Pair: two of one rank.", ["ten of diamonds", "ace of clubs"]],
  );
});

test("a move chosen ahead that was played while the page was away is not called dropped", () => {
  const before = view({ chosen_ahead: "ahead check", to_call: 0 });
  const facing = { to_call: 20, ahead: [{ verb: "ahead fold" }], events: [{ seat: 1 }] };
  const later = [{}, { events: [{ seat: 0 }, { seat: 1 }] }, { number: 2 }];
  assert.deepEqual(
    later.map((more) => isChoiceDropped(before, view({ ...facing, ...more }))),
    [true, false, false],
  );
});
