const CHIP_VALUES = [500, 100, 25, 5, 1];
// The ways to write an amount. Each finds its whole chips, then its decimals.
const WRITTEN = [
  /^(\d{0,12})(?:[.,](\d{0,2}))?$/,
  /^([1-9]\d{0,2}(?:[ ,'’_]\d{3}){1,3})(?:[.,](\d{1,2}))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3}){1,3}),(\d{1,2})$/,
  /^([1-9]\d{0,2}(?:\.\d{3}){2,3})$/,
];

/** An exact amount of play money, counted in whole hundredths. */
export class Chips {
  /** @param {number} hundredths */
  constructor(hundredths) {
    this.hundredths = hundredths;
  }

  /** From an amount in a message. It goes through its digits, so that no float error gets in.
   * @param {number} amount */
  static of(amount) {
    return new Chips(Number(amount.toFixed(2).replace(".", "")));
  }

  /** From an amount as people type it, such as `$25`, `1 000` or `12,50`, or null. What is staked is the
   * server's own reading of the text.
   * @param {string} text */
  static read(text) {
    const written = text.replace(/^[\s$€£]+|[\s$€£]*(chips)?\s*$/g, "").replace(/\s+/g, " ");
    const match = WRITTEN.map((way) => way.exec(written)).find(Boolean);
    if (!match || !/\d/.test(written)) return null;
    return new Chips(Number(match[1].replace(/\D/g, "") + (match[2] ?? "").padEnd(2, "0")));
  }

  /** @param {Chips} other */
  plus(other) {
    return new Chips(this.hundredths + other.hundredths);
  }

  /** @param {Chips} other */
  atMost(other) {
    return this.hundredths <= other.hundredths ? this : other;
  }

  /** As a number, the form that messages use. */
  get amount() {
    return Number(this.toString().replaceAll(",", ""));
  }

  /** `1,250` or `12.50`. */
  toString() {
    const digits = String(Math.abs(this.hundredths)).padStart(3, "0");
    const whole = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, ",");
    const fraction = digits.endsWith("00") ? "" : `.${digits.slice(-2)}`;
    return `${this.hundredths < 0 ? "-" : ""}${whole}${fraction}`;
  }

  /** `+25`, `−12.50` or `0`.
   * @returns {string} */
  get signed() {
    return this.hundredths > 0 ? `+${this}` : this.toString().replace("-", "−");
  }

  /** The chips that picture this amount, largest first.
   * @param {number} most */
  pile(most) {
    const pile = [];
    let left = this.hundredths;
    for (const value of CHIP_VALUES) {
      for (; left >= value * 100 && pile.length < most; left -= value * 100) pile.push(value);
    }
    return pile.length || left <= 0 ? pile : [1];
  }
}

/** @param {number} amount */
export function formatAmount(amount) {
  return Chips.of(amount).toString();
}
