import assert from "node:assert/strict";
import { test } from "node:test";
import { headline } from "../../../src/feltwork/web/js/model/headline.js";
import { Playback } from "../../../src/feltwork/web/js/model/playback.js";
import { hand, seat, view } from "./views.js";

const DEALT = [
  { kind: "bet", seat: 0 },
  { kind: "deal", seat: 0, hands: [hand("Ts Td")] },
  { kind: "up_card", hands: [hand("6h ??")] },
];
const ENDED = [
  { kind: "stand", seat: 0 },
  { kind: "reveal", hands: [hand("6h 9c")] },
  { kind: "draw", hands: [hand("6h 9c Kd")] },
  { kind: "result", seat: 0 },
];
const WON = view({
  phase: "over",
  events: [...DEALT, ...ENDED],
  options: [{ verb: "bet" }],
  dealer: hand("6h 9c Kd"),
  seats: [seat({ stack: 1010.1, staked: 10.1, net: 10.1, outcome: "win", hands: [hand("Ts Td")] })],
});

function framesOf(before, ...views) {
  const playback = new Playback();
  if (before) playback.add(before, 0);
  playback.next();
  for (const one of views) playback.add(one, 0);
  const frames = [];
  for (let frame; (frame = playback.next());) frames.push(frame);
  return frames;
}

test("the dealer's cards come one by one, and nothing betrays the result before them", () => {
  const frames = framesOf(view({ events: DEALT }), WON).map((frame) => frame.view);
  assert.deepEqual(
    frames.map((one) => one.dealer.cards.length),
    [2, 3, 3],
  );
  assert.deepEqual(
    frames.map((one) => one.seats[0].stack),
    [989.9, 989.9, 1010.1],
  );
  assert.deepEqual(
    frames.map((one) => one.options.length),
    [0, 0, 1],
  );
  assert.deepEqual(
    frames.map((one) => headline(one)?.payout),
    [undefined, undefined, "+10.10"],
  );
});

test("every event is news exactly once", () => {
  const frames = framesOf(view({ number: 0 }), view({ events: DEALT }), WON, WON);
  assert.deepEqual(
    frames.flatMap((frame) => frame.news),
    WON.events,
  );
});

test("a page that has just loaded shows the table as it is", () => {
  assert.deepEqual(
    framesOf(null, WON).map((frame) => [frame.view, frame.news]),
    [[WON, []]],
  );
});

test("a page that has fallen far behind catches up", () => {
  const rounds = Array.from({ length: 50 }, (_, at) => ({ ...WON, number: at + 2 }));
  const frames = framesOf(view(), ...rounds);
  assert.ok(frames.length <= 24);
  assert.equal(frames.at(-1).view, rounds.at(-1));
});

test("a result is held against the next round for a while, or until the player moves on", () => {
  const playback = new Playback();
  for (const one of [view({ events: DEALT }), WON]) playback.add(one, 0);
  while (playback.next(1000));
  assert.equal(playback.heldFor(1100), 0);
  playback.add(view({ number: WON.number + 1 }), 1100);
  assert.deepEqual([playback.heldFor(1100), playback.heldFor(3500)], [2400, 0]);
  playback.release();
  assert.equal(playback.heldFor(1100), 0);
});

test("a loss has one minus, in the word or in the sign", () => {
  const payout = (outcome) =>
    headline(view({ seats: [seat({ outcome: "lose", net: -170, hands: [hand("2s", { outcome })] })] }))
      .payout;
  assert.deepEqual([payout("lose"), payout("bust")], ["170", "−170"]);
});

test("a bust that insurance or another hand outweighs is not the headline", () => {
  const words = (outcome, ...outcomes) =>
    headline(view({ seats: [seat({ outcome, hands: outcomes.map((one) => hand("2s", { outcome: one })) })] }))
      .words;
  assert.deepEqual(
    [words("lose", "bust"), words("win", "bust", "win"), words("push", "lose"), words("push", "push")],
    ["Bust!", "You win", "Even", "Push"],
  );
});
