// The sizes of things on a wide scene and on a tight one. The style sheet draws plates, labels and stakes at
// these heights. A pair is the least and the most. `elbow` is the room between the largest seats, `nearWidth` is
// the width of the viewer's plate, and `curves` are the rail's, from round to square.

export const CARD_SHAPE = 1.4;
export const BOARD_SPREAD = 1.06;
/** The share of a card's height that nothing may lie over. */
export const CLEAR = 0.8;

export const WIDE = {
  scene: { width: 1200, height: 620 },
  mostScene: { width: 1320, height: 720 },
  margin: 8,
  elbow: 24,
  plate: 44,
  nearPlate: 48,
  label: 24,
  nearLabel: 32,
  stake: { width: 92, height: 26 },
  button: { width: 28, height: 28 },
  pots: { width: 300, height: 36 },
  result: 36,
  nearWidth: 176,
  curves: [1, 0.6],
  ring: { seat: [124, 190], card: [38, 66], near: [62, 108], board: [50, 92] },
  dealer: { seat: [140, 210], card: [44, 76], near: [70, 128], dealer: [60, 108], middle: [64, 104] },
};
/** @type {typeof WIDE} */
export const TIGHT = {
  scene: { width: 400, height: 520 },
  mostScene: { width: 720, height: 700 },
  margin: 2,
  elbow: 22,
  plate: 30,
  nearPlate: 34,
  label: 16,
  nearLabel: 20,
  stake: { width: 52, height: 16 },
  button: { width: 18, height: 18 },
  pots: { width: 140, height: 32 },
  result: 22,
  nearWidth: 120,
  curves: [0.7, 0],
  ring: { seat: [78, 136], card: [24, 52], near: [46, 96], board: [32, 68] },
  dealer: { seat: [88, 124], card: [24, 56], near: [38, 100], dealer: [32, 92], middle: [16, 72] },
};
