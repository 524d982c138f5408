// A place in a run, and how the page's address holds it.

/** @import { Row } from "player/replay.js" */

/**
 * @typedef {object} Place
 * @property {bigint} row
 * @property {Question} [asking] What is still hidden there.
 * @property {{passed: number, row: Row}} [part] The row so far, if its end has not been reached.
 *
 * @typedef {"frame" | "value"} Question
 */

/**
 * The transport brings it within the run.
 * @param {Map<string, string>} fields
 * @returns {Place}
 */
export function placeIn(fields) {
  const [row, asking] = [fields.get("row") ?? "", fields.get("ask")];
  return {
    row: /^\d{1,40}$/.test(row) ? BigInt(row) : 0n,
    asking: asking === "frame" || asking === "value" ? asking : undefined,
  };
}

/** @param {{place: Place, isPredicting: boolean}} transport */
export function placeFields({ place, isPredicting }) {
  const fields = new Map([["row", String(place.row)]]);
  if (place.part) fields.set("passed", String(place.part.passed));
  if (isPredicting) fields.set("predict", "");
  if (place.asking) fields.set("ask", place.asking);
  return fields;
}

/** @type {?() => void} */
let pendingWrite = null;
let timer = 0;

/**
 * Browsers refuse a page that rewrites its address many times a second, so it lags a little.
 * @param {string} fragment
 * @param {boolean} isNewEntry Whether the browser's Back should lead to where the page was.
 * @param {unknown} [state]
 */
export function setAddress(fragment, isNewEntry, state = null) {
  clearTimeout(timer);
  if (isNewEntry) {
    pendingWrite?.();
    if (location.hash !== `#${fragment}`) history.pushState(state, "", `#${fragment}`);
    return;
  }
  pendingWrite = () => {
    pendingWrite = null;
    history.replaceState(state, "", `#${fragment}`);
  };
  // A reload goes by the state, which seldom changes.
  if (JSON.stringify(state) !== JSON.stringify(history.state)) pendingWrite();
  else timer = window.setTimeout(pendingWrite, 120);
}

window.addEventListener("popstate", () => {
  clearTimeout(timer);
  pendingWrite = null;
});
