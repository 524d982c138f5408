// Which row is shown, and the keys, buttons and links that change it.

import { byId, clamp } from "player/page.js";
import { shareRoom } from "player/panels.js";
import { pegsView, pictureView } from "player/picture.js";
import { replay } from "player/replay.js";
import { stackView } from "player/stack.js";
import { captionView, listingView, outputView } from "player/text.js";
import { treeView } from "player/tree.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
/** Milliseconds at speed 1. */
const [ROW_TIME, MOVE_TIME] = [1400, 650];
const LAST = replay.rows.length - 1;

const state = { index: 0, isPredicting: false, isAsking: false, isPlaying: false, speed: 1 };
const timers = { play: 0, link: 0 };
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const keyList = /** @type {HTMLDialogElement} */ (byId("keys"));
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const views = [
  captionView(),
  listingView(),
  outputView(),
  stackView(),
  pictureView("data", (row) => row.data),
  pegsView(),
  treeView(jumpTo),
];

/** @param {boolean} isStep Whether this moment is next to the one on show, so things may move. */
function show(isStep) {
  const { index, isPredicting, isAsking, isPlaying, speed } = state;
  const duration = isStep && !prefersStill.matches ? MOVE_TIME / speed : 0;
  for (const view of views) view.show({ index, isPredicting, isAsking, duration });
  slider.value = String(index);
  slider.setAttribute("aria-valuetext", replay.rows[index].number);
  byId("pace").textContent = `${speed}×`;
  byId("play").setAttribute("aria-pressed", String(isPlaying));
  byId("predict").setAttribute("aria-checked", String(isPredicting));
  byId("notes").setAttribute("aria-live", isPlaying ? "off" : "polite");
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", String(index === 0));
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", String(isAtEnd()));

  clearTimeout(timers.play);
  if (isPlaying) timers.play = window.setTimeout(() => advance(true), ROW_TIME / speed);
}

/**
 * @param {Partial<typeof state>} changes
 * @param {boolean} isStep
 */
function change(changes, isStep = false) {
  Object.assign(state, changes);
  state.isPlaying &&= !isAtEnd();
  show(isStep);
  // Browsers refuse a page that rewrites its address many times a second, as the slider would.
  clearTimeout(timers.link);
  const link = `#row=${replay.rows[state.index].number}${state.isPredicting ? "&predict" : ""}`;
  timers.link = window.setTimeout(() => history.replaceState(null, "", link), 120);
}

function isAtEnd() {
  return state.index === LAST && !state.isAsking;
}

/** @param {boolean} isPlaying */
function advance(isPlaying) {
  const { index, isAsking, isPredicting } = state;
  if (isAsking || index === LAST) return change({ isAsking: false, isPlaying }, true);
  const isPush = replay.rows[index + 1].level > replay.rows[index].level;
  change({ index: index + 1, isAsking: isPredicting && isPush, isPlaying }, true);
}

/** @param {number} index */
function jumpTo(index) {
  const target = clamp(0, index, LAST);
  change(
    { index: target, isAsking: false, isPlaying: false },
    Math.abs(target - state.index) === 1,
  );
}

/** @param {number} steps */
function changeSpeed(steps) {
  change({ speed: SPEEDS[clamp(0, SPEEDS.indexOf(state.speed) + steps, SPEEDS.length - 1)] });
}

/** Goes to the row in the address, or to the nearest that there is. */
function followLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  const wanted = link.get("row") ?? "";
  const offset = /^\d+$/.test(wanted) ? Number(BigInt(wanted) - BigInt(replay.rows[0].number)) : 0;
  clearTimeout(timers.link);
  const isPredicting = link.has("predict");
  Object.assign(state, {
    index: clamp(0, offset, LAST),
    isPredicting,
    isAsking: false,
    isPlaying: false,
  });
}

/** @type {Record<string, () => void>} By the id of the button, where there is one. */
const actions = {
  first: () => jumpTo(0),
  back: () => jumpTo(state.index - 1),
  next: () => advance(false),
  last: () => jumpTo(LAST),
  play() {
    if (state.isPlaying) change({ isPlaying: false });
    else if (isAtEnd()) change({ index: 0, isPlaying: true });
    else advance(true);
  },
  speed: () => change({ speed: SPEEDS[(SPEEDS.indexOf(state.speed) + 1) % SPEEDS.length] }),
  faster: () => changeSpeed(1),
  slower: () => changeSpeed(-1),
  predict: () => change({ isPredicting: !state.isPredicting, isAsking: false }),
  theme: () => document.documentElement.classList.toggle("dark"),
  "full-screen"() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  },
  help: () => keyList.showModal(),
};

/** @type {Record<string, string>} */
const KEYS = {
  arrowright: "next",
  arrowdown: "next",
  pagedown: "next",
  " ": "next",
  arrowleft: "back",
  arrowup: "back",
  pageup: "back",
  home: "first",
  end: "last",
  p: "play",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  g: "predict",
  t: "theme",
  f: "full-screen",
  "?": "help",
};

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isSpace = event.key === " ";
  const action = isSpace && event.shiftKey ? "back" : KEYS[event.key.toLowerCase()];
  if (!action || keyList.open || event.ctrlKey || event.metaKey || event.altKey) return;
  // Someone who has tabbed to a button or a pane needs its own keys.
  const focused = event.target instanceof Element ? event.target : document.body;
  if (isSpace && focused.matches("button")) return;
  if (/^Arrow(Up|Down)$/.test(event.key) && focused.matches(".pane")) return;
  event.preventDefault();
  actions[action]();
}

function layOut() {
  for (const view of views) view.layOut();
  show(false);
}

function followTheme() {
  document.documentElement.classList.toggle("dark", prefersDark.matches);
}

for (const button of document.querySelectorAll("nav button")) {
  button.addEventListener("click", () => actions[button.id]());
  // A clicked button does not take the focus, or the space bar would press it again.
  button.addEventListener("mousedown", (event) => event.preventDefault());
}
slider.addEventListener("input", () => jumpTo(Number(slider.value)));
document.addEventListener("keydown", onKey);
prefersDark.addEventListener("change", followTheme);
window.addEventListener("resize", layOut);
window.addEventListener("hashchange", () => {
  followLink();
  show(false);
});
byId("full-screen").hidden = !document.fullscreenEnabled;
followTheme();
shareRoom();
followLink();
layOut();
