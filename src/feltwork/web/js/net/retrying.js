const WAITS_MS = [200, 600, 1500];

/** Tries something a few times, until it gives a result that will do. Gives the last result either way.
 * @template Result @param {() => Promise<Result>} attempt
 * @param {(result: Result) => boolean} isFinal */
export async function retrying(attempt, isFinal) {
  for (const wait of WAITS_MS) {
    const result = await attempt();
    if (isFinal(result)) return result;
    // Friends who were turned away together should not come back together.
    await new Promise((resume) => setTimeout(resume, wait * (0.75 + Math.random() / 2)));
  }
  return attempt();
}
