// Gives each panel room in proportion to what it will have to hold.

/** @import { Picture, Replay } from "player/replay.js" */
/** @typedef {{width: number, height: number}} Size In ems. */
import { byId, clamp, isShown, rem } from "player/page.js";
import { most } from "player/replay.js";
import { stackSize } from "player/stack.js";
import { depthsOf } from "player/tree.js";

/** A scene's units in an em, and what a panel's heading and margins add to what it holds. */
const [EM, AROUND] = [16, { width: 1.4, height: 2.2 }];
/** A stack that is taller than this can scroll, if a picture needs the room. */
const FAIR_STACK_HEIGHT = 9;

/** @param {Replay} replay */
export function shareRoom(replay) {
  const stack = stackSize(replay);
  const levels = most(depthsOf(replay.calls), (depth) => depth) + 1;
  const [data, pegs] = [sizesOf(replay, "data"), sizesOf(replay, "pegs")];
  const drawings = data.length && pegs.length ? pairs(data, pegs) : [...data, ...pegs];
  byId("drawings").hidden = drawings.length === 0;

  // The stack lies above the tree, unless one of them is slender enough to stand beside the other.
  const isChain = replay.calls.length <= levels + 1;
  const isBeside = drawings.length === 0 && (isChain || stack.width < 16);
  byId("pictures").classList.toggle("across", isBeside);
  if (isBeside) {
    const share = clamp(0.3, stack.width / (isChain ? 26 : 42), 0.62);
    divide("state", "history", share, 1 - share);
  } else {
    const height = Math.max(Math.min(stack.height, 18), drawings[0]?.height ?? 0, 9);
    divide("state", "history", height + AROUND.height, clamp(6, 2.6 * levels, 16) + AROUND.height);
  }

  const leastStack = { ...stack, height: Math.min(stack.height, FAIR_STACK_HEIGHT) };
  split("state", ["stack-panel", "drawings"], [padded(leastStack)], drawings);
  split("drawings", ["data-panel", "pegs-panel"], data, pegs);
}

/**
 * The sizes to choose from for a picture, each enough for every row. None if no row has one.
 * @param {Replay} replay
 * @param {"data" | "pegs"} name
 */
function sizesOf({ rows }, name) {
  const pictures = rows.flatMap((row) => row[name] ?? []);
  /** @type {(choice: number, side: keyof Size) => number} */
  const largest = (choice, side) =>
    most(pictures, (/** @type {Picture} */ { scenes }) => scenes[choice][side]) / EM;
  return (pictures[0]?.scenes ?? []).map((_, choice) =>
    padded({ width: largest(choice, "width"), height: largest(choice, "height") }),
  );
}

/** @param {Size} size */
function padded({ width, height }) {
  return { width: width + AROUND.width, height: height + AROUND.height };
}

/**
 * Every way of setting two things side by side, or one above the other.
 * @param {Size[]} ones
 * @param {Size[]} others
 */
function pairs(ones, others) {
  /** @type {(a: Size, b: Size) => (Size & {isAcross: boolean, shares: number[]})[]} */
  const both = ({ width: w1, height: h1 }, { width: w2, height: h2 }) => [
    { isAcross: true, shares: [w1, w2], width: w1 + w2, height: Math.max(h1, h2) },
    { isAcross: false, shares: [h1, h2], width: Math.max(w1, w2), height: h1 + h2 },
  ];
  return ones.flatMap((one) => others.flatMap((other) => both(one, other)));
}

/**
 * Divides a box between two panels, in the first way that lets them be as large as text, or else
 * in the way that lets them be largest.
 * @param {string} id
 * @param {[string, string]} parts
 * @param {Size[]} ones
 * @param {Size[]} others
 */
function split(id, parts, ones, others) {
  const box = byId(id);
  const scale = (/** @type {Size} */ { width, height }) =>
    Math.min(box.clientWidth / width, box.clientHeight / height, rem());
  const [best] = pairs(ones, others).sort((a, b) => scale(b) - scale(a));
  box.classList.toggle("across", best?.isAcross ?? false);
  divide(...parts, best?.shares[0] ?? 1, best?.shares[1] ?? 1);
}

/** @type {(one: string, other: string, share: number, otherShare: number) => void} */
function divide(one, other, share, otherShare) {
  byId(one).style.setProperty("--share", String(100 * share));
  byId(other).style.setProperty("--share", String(100 * otherShare));
}

/**
 * Panels that share one place, as more do on a small screen. Returns the function that marks the
 * tab of the one on show.
 * @param {() => void} onChoice
 */
export function tabs(onChoice) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const buttons = [...byId("tabs").querySelectorAll("button")];
  for (const button of buttons) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("click", () => {
      main.dataset.tab = button.value;
      onChoice();
    });
  }
  return function show() {
    for (const button of buttons) {
      const panel = byId(button.getAttribute("aria-controls") ?? "");
      button.hidden = panel.hidden;
      if (panel.hidden && main.dataset.tab === button.value) main.dataset.tab = "state";
    }
    for (const button of buttons) {
      const panel = byId(button.getAttribute("aria-controls") ?? "");
      button.setAttribute("aria-pressed", String(isShown(panel)));
    }
  };
}
