// Pictures are fetched a few at a time, since a tunnel allows a table's guests only so many requests at once.
import { retrying } from "./retrying.js";

const MOST_AT_ONCE = 10;
const MOST_AHEAD = 3;
const BLANK = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"/>')}`;

/** Those that have come are held, so that the browser keeps them.
 * @type {Map<string, HTMLImageElement>} */
const held = new Map();
/** By their address, the places on the page that wait for a picture.
 * @type {Map<string, Set<HTMLImageElement>>} */
const awaited = new Map();
/** @type {Set<string>} */
const underWay = new Set();
/** @type {string[]} */
let ahead = [];

/** @param {HTMLImageElement} place @param {string} address */
export function setPicture(place, address) {
  if (place.dataset.picture === address) return place;
  place.dataset.picture = address;
  if (!held.has(address)) {
    awaited.set(address, (awaited.get(address) ?? new Set()).add(place));
    fetchMore();
  }
  place.src = held.has(address) || underWay.has(address) ? address : BLANK;
  return place;
}

/** Fetches these whenever the line is quiet, in place of any that were asked for before.
 * @param {string[]} addresses */
export function fetchAhead(addresses) {
  ahead = addresses;
  fetchMore();
}

function fetchMore() {
  for (const address of awaited.keys()) if (underWay.size < MOST_AT_ONCE) fetchPicture(address);
  while (ahead.length && underWay.size < MOST_AHEAD) fetchPicture(ahead.shift() ?? "");
}

/** @param {string} address */
async function fetchPicture(address) {
  if (held.has(address) || underWay.has(address)) return;
  underWay.add(address);
  const picture = await retrying(() => loaded(address), Boolean);
  // A report that is redrawn in place copies a picture's attributes to another element.
  const candidates = [...(awaited.get(address) ?? []), ...document.images];
  const places = candidates.filter((place) => place.dataset.picture === address);
  underWay.delete(address);
  awaited.delete(address);
  if (picture) held.set(address, picture);
  else if (places.length) document.documentElement.classList.remove("whole");
  for (const place of places) {
    // One that never came is asked for again when it is next drawn. Until then its name shows.
    if (!picture) delete place.dataset.picture;
    if (place.getAttribute("src") !== address || !place.naturalWidth) place.src = address;
  }
  fetchMore();
}

/** @param {string} address @returns {Promise<?HTMLImageElement>} */
function loaded(address) {
  return new Promise((resolve) => {
    const picture = new Image();
    picture.onload = () => resolve(picture);
    picture.onerror = () => resolve(null);
    picture.src = address;
  });
}
