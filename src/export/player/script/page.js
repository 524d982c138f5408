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
if (ruler) ruler.font = `100px ${getComputedStyle(byId("output")).fontFamily}`;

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
  const { top, bottom } = all.bottom - all.top <= room.height ? all : box;
  const isOffX = box.left < room.left || box.right > room.right;
  const isOffY = top < room.top + rem() || bottom > room.bottom - rem();
  pane.scrollBy({
    left: isOffX ? (box.left + box.right - room.left - room.right) / 2 : 0,
    top: isOffY ? (top + bottom - room.top - room.bottom) / 2 : 0,
    behavior: isSmooth ? "smooth" : "auto",
  });
}
