/** @import {Calls} from "../model/protocol.js" */
import { Refusal, request } from "./api.js";

const CUT_SHORT = "The connection was lost before the answer came. Try again.";

/** Asks for long work, and hands on each step of it. Aborting the signal stops the work on the server.
 * @template {keyof Calls} Route @param {Route} route @param {Calls[Route][0]} given
 * @param {AbortSignal} signal @param {(step: Calls[Route][1]) => void} onStep */
export async function followSteps(route, given, signal, onStep) {
  const response = await request(route, given, { signal });
  // Not piped: in Firefox, a pipe that is aborted leaves an error that nothing can catch.
  const [reader, decoder] = [/** @type {ReadableStream} */ (response.body).getReader(), new TextDecoder()];
  let unfinished = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => {
      throw new Refusal(CUT_SHORT, "unreachable");
    });
    if (done) return;
    const lines = (unfinished + decoder.decode(value, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    for (const step of lines.map((line) => JSON.parse(line))) {
      if ("message" in step) throw Refusal.from(step);
      onStep(step);
    }
  }
}
