/** `9:05` or `2:09:05`, and never less than `0:00`.
 * @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const two = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return `${minutes > 99 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes}:${two(whole)}`;
}
