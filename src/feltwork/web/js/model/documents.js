/** @import {Block} from "./protocol.js" */

/** @typedef {Record<string, string>} Values of a form's fields, by name */

/** Each block, and those within it.
 * @param {Block[]} blocks @returns {Block[]} */
export function walk(blocks) {
  return blocks.flatMap((block) => [block, ...("blocks" in block ? walk(block.blocks) : [])]);
}

/** @param {Block[]} blocks */
export function fieldsIn(blocks) {
  return walk(blocks).filter((block) => block.type === "field");
}

/** Whether more than fields stand side by side.
 * @param {Block[]} blocks */
export function isBroad(blocks) {
  return walk(blocks).some((block) => block.type === "columns" && block.blocks[0].type !== "field");
}

/** @param {Block} block @param {Values} values */
export function isShown(block, values) {
  const needs = "needs" in block ? block.needs : {};
  return Object.entries(needs).every(([name, allowed]) => allowed.includes(values[name]));
}

/** Of a gain or a loss, which is written with its sign.
 * @param {string} text */
export function colourOf(text) {
  const sign = text.match(/^([+−-])[\d.,]+%?( chips?)?$/)?.[1];
  return sign ? (sign === "+" ? "green" : "red") : "";
}
