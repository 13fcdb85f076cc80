/** @import {Calls} from "../model/protocol.js" */
import { retrying } from "./retrying.js";

/** The server's reason for not doing something, in words for the player. */
export class Refusal extends Error {
  /** @param {string} message @param {string} code @param {string} [field] of a form, which is to be mended */
  constructor(message, code, field) {
    super(message);
    this.code = code;
    this.field = field;
  }

  /** @param {{code: string, message: string, field?: string, labelled?: string}} sent by the server */
  static from({ code, message, field, labelled }) {
    return new Refusal(labelled ?? message, code, field);
  }
}

/** @param {unknown} error @param {string} code */
export function isRefusal(error, code) {
  return error instanceof Refusal && error.code === code;
}

/** Does something, and hands a refusal to `otherwise`. Any other error is a fault, and is thrown on.
 * @template Result, Other @param {() => Result} action @param {(refusal: Refusal) => Other} otherwise */
export async function unlessRefused(action, otherwise) {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Refusal) return otherwise(error);
    throw error;
  }
}

const UNREACHABLE = "The server does not answer. Check that Feltwork is running, and try again.";
const HARMLESS_TWICE = ["POST /api/players", "PATCH /api/me"];
const TOO_MANY_REQUESTS = 429;

/** @param {object} values */
export function queryOf(values) {
  return String(new URLSearchParams(Object.entries(values).map(([name, value]) => [name, `${value ?? ""}`])));
}

/** A call's arguments go into its path by name. The rest are its query, or else its body.
 * @template {keyof Calls} Route @param {Route} route @param {Calls[Route][0]} [given] */
export function partsOf(route, given) {
  const [method, pattern] = route.split(" ");
  const rest = new Map(Object.entries(given ?? {}));
  const path = pattern.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${rest.get(name)}`));
  for (const name of rest.keys()) if (pattern.includes(`{${name}}`)) rest.delete(name);
  const others = Object.fromEntries(rest);
  if (method === "GET") return { method, address: rest.size ? `${path}?${queryOf(others)}` : path };
  return { method, address: path, body: given instanceof Blob ? given : JSON.stringify(others) };
}

/** For an answer that is not plain JSON. The browser carries the player's token in a cookie.
 * @template {keyof Calls} Route
 * @param {Route} route @param {Calls[Route][0]} [given] @param {RequestInit} [options] */
export async function request(route, given, options) {
  const { address, ...sent } = partsOf(route, given);
  const headers = {
    "Content-Type": given instanceof Blob ? given.type : "application/json",
    ...options?.headers,
  };
  const isHarmlessTwice = sent.method === "GET" || HARMLESS_TWICE.includes(route);
  const { response, reason } = await retrying(
    () => answerTo(address, { ...sent, ...options, headers }),
    ({ response, reason }) => {
      if (response?.ok || reason || options?.signal?.aborted) return true;
      // A proxy that is too busy has passed nothing on. After any other failure, the call may have counted.
      return response?.status !== TOO_MANY_REQUESTS && !isHarmlessTwice;
    },
  );
  if (response?.ok) return response;
  throw reason ? Refusal.from(reason) : new Refusal(UNREACHABLE, "unreachable");
}

/** With the reason, if it is Feltwork that refuses.
 * @param {string} address @param {RequestInit} options */
async function answerTo(address, options) {
  const response = await fetch(address, options).catch(() => null);
  const said = response?.ok ? null : await response?.json().catch(() => null);
  return { response, reason: said?.message ? said : null };
}

/** @template {keyof Calls} Route
 * @param {Route} route @param {Calls[Route][0]} [given] @param {RequestInit} [options]
 * @returns {Promise<Calls[Route][1]>} */
export async function call(route, given, options) {
  return (await request(route, given, options)).json();
}

/** Null for someone who has never played here. */
export function knownPlayer() {
  return call("GET /api/me").catch((error) => {
    if (isRefusal(error, "unknown_player")) return null;
    throw error;
  });
}

/** The player, who is made, with no name, at first need. */
export async function player() {
  return (await knownPlayer()) ?? call("POST /api/players");
}

/** @template {keyof Calls} Route @param {Route} route @param {Calls[Route][0]} given */
export async function callAsPlayer(route, given) {
  await player();
  return call(route, given);
}
