// Small tools for the page. Text only ever enters it as text, never as markup.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/** @type {(key: string) => string} */
let words = (key) => key;

/** @param {string} key In `view/wording`. */
export function say(key) {
  return words(key);
}

/**
 * Puts the page into a language. An element names the key of its text, or of its label or tooltip.
 * @param {(key: string) => string} given
 */
export function setWords(given) {
  words = given;
  for (const each of document.querySelectorAll(
    "[data-say], [data-name], [data-label], [data-tip]",
  )) {
    const { say: text, name, label = name, tip = name } = /** @type {HTMLElement} */ (each).dataset;
    if (text) each.textContent = say(text);
    if (label) each.setAttribute("aria-label", say(label));
    if (tip) each.setAttribute("title", say(tip));
  }
}

/**
 * Words that quote code between backticks.
 * @param {string} text
 */
export function quoting(text) {
  const pieces = text.split(/`([^`]+)`/);
  return pieces.map((piece, index) => (index % 2 ? element("code", "", piece) : piece));
}

/**
 * Reads a setting that outlasts the page, after changing it if a value is given.
 * @param {string} name
 * @param {string} [value]
 */
export function preference(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(`framestep.${name}`, value);
    return localStorage.getItem(`framestep.${name}`);
  } catch {
    // A browser may refuse storage, as to a frame in another site's page.
    return null;
  }
}

/**
 * Whether a key is a command, and not meant for whatever has the focus.
 * @param {KeyboardEvent} event
 */
export function isForPage({ key, target, ctrlKey, metaKey, altKey, defaultPrevented }) {
  if (ctrlKey || metaKey || altKey || defaultPrevented) return false;
  // A dialog that has just closed keeps the focus until the browser next draws.
  if (!(target instanceof Element) || target.closest("dialog:not([open])")) return true;
  const isScrolling = /^Arrow(Up|Down)$/.test(key) && target.matches(".pane");
  const isPressing = key === " " && target.matches("button, summary");
  const takesKeys = "dialog, input:not(#slider), textarea, select, [contenteditable]";
  return !isScrolling && !isPressing && !target.closest(takesKeys);
}

/** @param {HTMLElement} part */
export function isShown(part) {
  return part.offsetParent !== null;
}

/** The size of ordinary text, in pixels. */
export function rem() {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
export function clamp(least, value, most) {
  return Math.max(least, Math.min(value, most));
}

const ruler = document.createElement("canvas").getContext("2d");
const mono = getComputedStyle(document.documentElement).getPropertyValue("--mono");
if (ruler) ruler.font = `100px ${mono}`;

/**
 * How wide some code is set, in ems.
 * @param {string} text
 */
export function codeWidth(text) {
  return ruler ? ruler.measureText(text).width / 100 : text.length;
}

/**
 * Gives a pane the largest type, between two sizes in pixels, at which it need not scroll.
 * @param {HTMLElement} pane
 * @param {number} least
 * @param {number} most
 */
export function fitType(pane, least, most) {
  for (let size = most; ; size *= 0.95) {
    pane.style.fontSize = `${Math.max(size, least)}px`;
    const fits = pane.scrollHeight <= pane.clientHeight && pane.scrollWidth <= pane.clientWidth;
    if (fits || size <= least) return;
  }
}

/**
 * Scrolls a pane, but never the page, if something in it is out of sight or near the edge.
 * @param {HTMLElement} pane
 * @param {Element} target
 * @param {HTMLElement[]} related Brought into sight too, if they all fit.
 * @param {boolean} isSmooth
 */
export function keepInView(pane, target, related, isSmooth) {
  const [room, box] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
  const boxes = [box, ...related.map((each) => each.getBoundingClientRect())];
  const all = {
    top: Math.min(...boxes.map((each) => each.top)),
    bottom: Math.max(...boxes.map((each) => each.bottom)),
  };
  const { top, bottom } = all.bottom - all.top <= room.height - 2 * rem() ? all : box;
  const isOffX = box.left < room.left || box.right > room.right;
  const isOffY = top < room.top + rem() || bottom > room.bottom - rem();
  pane.scrollBy({
    left: isOffX ? (box.left + box.right - room.left - room.right) / 2 : 0,
    top: isOffY ? (top + bottom - room.top - room.bottom) / 2 : 0,
    behavior: isSmooth ? "smooth" : "auto",
  });
}
