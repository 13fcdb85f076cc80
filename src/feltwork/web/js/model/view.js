/** @import {Option, Role, View} from "./protocol.js" */
import { HIDDEN } from "./cards.js";

/** @param {View} view */
export function ownSeat(view) {
  return view.you === null ? null : view.seats[view.you];
}

/** The option or control with this verb, if it is on offer.
 * @param {View} view @param {string} verb */
export function offered(view, verb) {
  return [...view.options, ...view.controls].find((option) => option.verb === verb);
}

/** Controls, with one in the place of each group. That one is not sent: it opens the others.
 * @param {Option[]} controls @returns {Option[]} */
export function folded(controls) {
  return controls
    .filter(({ group }, at) => !group || controls.findIndex((one) => one.group === group) === at)
    .map((one) => (one.group ? { ...one, verb: one.group.toLowerCase(), text: `${one.group}…` } : one));
}

/** @param {View} view @param {string} group */
export function inGroup({ controls, table }, group) {
  return [...controls, ...table.host_controls].filter((one) => one.group === group);
}

/** @param {Option} option */
export function takesAmount(option) {
  return option.min !== undefined;
}

/** @param {View} view @param {Role} role */
export function withRole(view, role) {
  return view.options.find((option) => option.role === role);
}

/** Whether the seats play against a dealer, and not against each other.
 * @param {View} view */
export function hasDealer(view) {
  return view.layout === "dealer";
}

/** Whether a log tells an event. That another seat gets cards face down goes without saying.
 * @param {View["events"][number]} event */
export function isNews({ kind, seat, cards = [] }) {
  const unseen = cards.length > 0 && cards.every((card) => card === HIDDEN);
  return !(kind === "deal" && seat !== undefined && unseen);
}

/** Whether a larger bet undid the move chosen ahead. One that was played goes too, perhaps many moves ago.
 * @param {View} before @param {View} view */
export function isChoiceDropped(before, view) {
  if (!before.chosen_ahead || view.chosen_ahead || view.to_call <= before.to_call) return false;
  const hasMoved = view.events.slice(before.events.length).some(({ seat }) => seat === view.you);
  const isSameRound = view.table.id === before.table.id && view.number === before.number;
  return isSameRound && !hasMoved && view.options.length + view.ahead.length > 0;
}
