// The call tree, with the calls that are on the stack lit. `view/tree/compact.rs` lays it out.

/** @import { View } from "player/replay.js" */
/** @import { Arrow, Block, Scene, Shape } from "player/scene.js" */
/** @typedef {Shape & Block} Box */
import { byId, clamp, keepInView, rem } from "player/page.js";
import { picture, replay } from "player/replay.js";
import { stage } from "player/scene.js";

/** How far each call is from the root. A parent comes before its children. */
const DEPTHS = /** @type {number[]} */ ([]);
for (const { parent } of replay.calls) DEPTHS.push(parent === null ? 0 : DEPTHS[parent] + 1);
export const LEVELS = DEPTHS.reduce((most, depth) => Math.max(most, depth)) + 1;

const [FULL, DOTS, BRIEF] = picture(replay.tree).scenes.map(withParts);
/** The size of the labels' text, in the scenes' units. */
const EM = FULL.box("call", 0).size;

/**
 * @param {(index: number) => void} goTo
 * @returns {View}
 */
export function treeView(goTo) {
  const pane = byId("tree");
  const showScene = stage(pane);
  pane.addEventListener("click", ({ target }) => {
    const id = /** @type {Element} */ (target).closest(".call, .value")?.getAttribute("data-id");
    if (id) goTo(replay.calls[Number(id.split("-")[1])].first_row);
  });
  let design = { source: FULL, scale: 1, width: 0, height: 0, dot: 0 };
  /** @type {{look: string, edge: Shape[], boxes: Shape[]}[]} What each call was last drawn as. */
  let drawn = [];

  return {
    layOut() {
      showScene({ width: 0, height: 0, shapes: [] }, 1, 0);
      design = chooseDesign({ width: pane.clientWidth - rem(), height: pane.clientHeight - 2 });
      drawn = [];
    },
    show({ index, isAsking, isPredicting, duration }) {
      const row = replay.rows[index];
      const open = new Set();
      for (let at = /** @type {?number} */ (row.call); at !== null; at = replay.calls[at].parent)
        open.add(at);

      drawn = replay.calls.map((call, number) => {
        let state = call.first_row > index ? "future" : "done";
        if (open.has(number)) state = number === row.call ? "current" : "open";
        const isSecret = state === "future" ? isPredicting : state === "current" && isAsking;
        const look = `${state} ${isSecret}`;
        if (drawn[number]?.look === look) return drawn[number];
        const edge = edgeOf(number, state, design);
        return { look, edge, boxes: boxesOf(number, state, isSecret, design) };
      });
      // The labels of the calls on the stack lie over any dots beside them.
      const shapes = [
        ...drawn.flatMap(({ edge }) => edge),
        ...drawn.flatMap(({ boxes }, number) => (open.has(number) ? [] : boxes)),
        ...[...open].reverse().flatMap((number) => drawn[number].boxes),
      ];
      showScene({ width: design.width, height: design.height, shapes }, design.scale, 0);
      const current = pane.querySelector(".call.current");
      if (current) keepInView(pane, current, [], duration > 0);
    },
  };
}

/** @param {Scene} scene */
function withParts({ width, height, shapes }) {
  const parts = new Map(shapes.map((shape) => [shape.id, shape]));
  /** @type {(kind: string, number: number) => Box} */
  const box = (kind, number) => /** @type {Box} */ (parts.get(`${kind}-${number}`));
  return { width, height, parts, box };
}

/**
 * One of the scenes, with its calls moved apart or together to fill a width and a height.
 * @typedef {object} Design
 * @property {ReturnType<typeof withParts>} source
 * @property {number} scale Pixels to a unit.
 * @property {number} width
 * @property {number} height
 * @property {number} dot How wide one is.
 */

/**
 * The fullest labels that can be read with the whole tree in sight. If there are none, calls are
 * dots and only those on the stack are named: there is one on each level, so they cannot collide.
 * @param {{width: number, height: number}} room In pixels.
 * @returns {Design}
 */
function chooseDesign(room) {
  const [least, most] = [Math.max(11, 0.58 * rem()) / EM, (1.1 * rem()) / EM];
  const fit = (/** @type {Design["source"]} */ { width, height }) =>
    Math.min(most, room.width / width, room.height / height);
  /** @type {(source: Design["source"], scale: number, narrowest: number, lowest: number) => Design} */
  const filling = (source, scale, narrowest, lowest) => ({
    source,
    scale,
    width: Math.max(narrowest, room.width / scale),
    height: clamp(lowest, room.height / scale, 2.2 * lowest),
    dot: (0.7 * rem()) / scale,
  });

  const best = BRIEF && fit(BRIEF) > 1.15 * fit(FULL) ? BRIEF : FULL;
  if (fit(best) >= least) return filling(best, fit(best), 0, best.height);
  // A tree that is only too tall scrolls, as the stack does, and may as well be easy to read.
  if (FULL.width * least <= room.width)
    return filling(FULL, clamp(least, room.width / FULL.width, (0.85 * rem()) / EM), 0, FULL.height);

  const scale = clamp(least, room.height / LEVELS / 1.75 / EM, (0.9 * rem()) / EM);
  const design = filling(DOTS, scale, (0.2 * DOTS.width) / scale, 1.7 * EM * LEVELS);
  return { ...design, dot: Math.min(design.dot, DOTS.box("call", 0).width * spreadOf(design)) };
}

/** @param {Design} design */
function spreadOf({ source, width }) {
  return Math.min(width / source.width, source === DOTS ? 6 : 1.8);
}

/**
 * Where a point of the design's scene is drawn.
 * @param {Design} design
 * @param {number} x
 * @param {number} y
 */
function spread(design, x, y) {
  const { source, width, height } = design;
  return [width / 2 + (x - source.width / 2) * spreadOf(design), (y * height) / source.height];
}

/**
 * @param {number} number Of the call.
 * @param {string} state
 * @param {Design} design
 * @returns {Shape[]}
 */
function edgeOf(number, state, design) {
  const edge = /** @type {Shape & Arrow} */ (design.source.parts.get(`edge-${number}`));
  if (!edge) return [];
  const [x1, y1, x2, y2] = edge.shaft;
  return [{ ...edge, classes: state, shaft: [...spread(design, x1, y1), ...spread(design, x2, y2)] }];
}

/**
 * @param {number} number Of the call.
 * @param {string} state
 * @param {boolean} isSecret
 * @param {Design} design
 * @returns {Shape[]}
 */
function boxesOf(number, state, isSecret, design) {
  const { source, width, dot } = design;
  const place = source.box("call", number);
  const [x, y] = spread(design, place.x + place.width / 2, place.y + place.height / 2);
  const { value } = replay.calls[number];
  const name = FULL.box("call", number).lines[0].runs[0].text;
  const title = isSecret ? "" : name + (state === "done" && value ? ` = ${value}` : "");
  const isOpen = state === "open" || state === "current";
  if (!isOpen && (source === DOTS || isSecret)) {
    const area = { x: x - dot / 2, y: y - dot / 2, width: dot, height: dot, radius: dot / 2 };
    return [{ ...DOTS.box("call", number), ...area, classes: `${state} dot`, title }];
  }

  const labels = source === DOTS ? FULL : source;
  const label = labels.box("call", number);
  // Among dots, a label near the edge is moved in so that all of it shows.
  const left = clamp(1, x - label.width / 2, width - label.width - 1);
  const kinds = state === "done" ? ["fold", "call", "value"] : ["fold", "call"];
  return kinds
    .flatMap((kind) => labels.box(kind, number) ?? [])
    .map((box) => ({
      ...box,
      x: left + box.x - label.x,
      y: y - label.height / 2 + box.y - label.y,
      lines: isSecret ? box.lines.map(withoutArguments) : box.lines,
      classes: state,
      title,
    }));
}

/**
 * A full label has its arguments in brackets, and a brief one has them on its second line.
 * @param {Block["lines"][number]} line
 * @param {number} index
 */
function withoutArguments(line, index) {
  const [run] = line.runs;
  return { ...line, runs: [{ ...run, text: index > 0 ? "?" : run.text.replace(/\(.+\)/, "(?)") }] };
}
