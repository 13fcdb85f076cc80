// Safari fails a page that changes its address at every key press.
const DELAY_MS = 400;
let timer = 0;

/** Keeps the page's state in its address, so that a reload or a link comes back to it.
 * @param {string} address */
export function keepAddress(address) {
  clearTimeout(timer);
  timer = setTimeout(() => history.replaceState(null, "", address), DELAY_MS);
}
