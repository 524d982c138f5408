// The call tree, with the calls that are on the stack lit. `view/tree/compact.rs` lays it out.

/** @import { Call, Replay, View } from "player/replay.js" */
/** @import { Arrow, Block, Scene, Shape } from "player/scene.js" */
/** @typedef {Shape & Block} Box */
/** @typedef {ReturnType<typeof withParts>} Parts */
import { byId, clamp, isShown, keepInView, rem } from "player/page.js";
import { most } from "player/replay.js";
import { stage } from "player/scene.js";
import { withoutArguments } from "player/secrets.js";

/**
 * One of the scenes, with its calls moved apart or together to fill a width and a height.
 * @typedef {object} Design
 * @property {Parts} source
 * @property {Parts} full The scene of full labels.
 * @property {Parts} dots
 * @property {number} scale Pixels to a unit.
 * @property {number} width
 * @property {number} height
 * @property {number} margin Where calls are dots, the width on the left that is kept for labels.
 * @property {number} dot How wide one is.
 */

/**
 * How far each call is from the root. A parent comes before its children.
 * @param {Call[]} calls
 */
export function depthsOf(calls) {
  const depths = /** @type {number[]} */ ([]);
  for (const { parent } of calls) depths.push(parent === null ? 0 : depths[parent] + 1);
  return depths;
}

/**
 * @param {Replay} replay
 * @param {(index: number) => void} goTo
 * @returns {View}
 */
export function treeView({ rows, calls, tree }, goTo) {
  const pane = byId("tree");
  // A run that is all in `main` has no tree, and its table takes that place.
  byId("tree-panel").hidden = calls.length === 1;
  const showScene = stage(pane);
  const scenes = tree.scenes.map(withParts);
  let [current, design] = [0, chooseDesign(scenes, calls, { width: 1, height: 1 })];
  /** @type {{look: string, shapes: Shape[]}[]} What each call was last drawn as. */
  let drawn = [];

  const goToCall = (/** @type {number} */ number) => goTo(calls[number].first_row);
  pane.onclick = ({ target }) => {
    const id = /** @type {Element} */ (target).closest(".call, .value")?.getAttribute("data-id");
    if (id) goToCall(Number(id.split("-")[1]));
  };
  pane.onkeydown = (event) => {
    const next = neighbour(calls, current, event.key);
    if (event.key.startsWith("Arrow")) event.preventDefault();
    // The root has no first row of its own, but it has the last.
    if (next === 0) goTo(rows.findLastIndex((row) => row.call === 0 || row === rows[0]));
    else if (next) goToCall(next);
  };

  return {
    layOut() {
      showScene({ width: 0, height: 0, shapes: [] }, 1, 0);
      const room = { width: pane.clientWidth - rem(), height: pane.clientHeight - 4 };
      [design, drawn] = [chooseDesign(scenes, calls, room), []];
    },
    show({ index, asking, isPredicting, duration }) {
      if (!isShown(pane)) return;
      current = rows[index].call;
      const open = new Set();
      for (let at = /** @type {?number} */ (current); at !== null; at = calls[at].parent)
        open.add(at);
      // Among dots, the call that has just returned is named too, with its value.
      const latest = calls.findLastIndex((it) => it.parent === current && it.first_row <= index);

      drawn = calls.map((call, number) => {
        let state = call.first_row > index ? "future" : "done";
        if (open.has(number)) state = number === current ? "current" : "open";
        const isSecret =
          state === "future" ? isPredicting : number === current && asking === "frame";
        const isNamed = open.has(number) || number === latest;
        const look = `${state} ${isSecret} ${isNamed}`;
        if (drawn[number]?.look === look) return drawn[number];
        const boxes = boxesOf(number, call, { state, isSecret, isNamed }, design);
        return { look, shapes: [...edgeOf(number, state, design), ...boxes] };
      });
      const all = drawn.flatMap(({ shapes }) => shapes);
      const shapes = [...all.filter((it) => it.is_arrow), ...all.filter((it) => !it.is_arrow)];
      showScene({ width: design.width, height: design.height, shapes }, design.scale, 0);
      const lit = pane.querySelector(".call.current");
      if (lit) keepInView(pane, lit, [], duration > 0);
    },
  };
}

/**
 * The call that an arrow key leads to: the caller, the first callee, or a sibling.
 * @param {Call[]} calls
 * @param {number} from
 * @param {string} key
 */
function neighbour(calls, from, key) {
  const childrenOf = (/** @type {?number} */ parent) =>
    [...calls.keys()].filter((number) => calls[number].parent === parent);
  const siblings = childrenOf(calls[from].parent);
  return {
    ArrowUp: calls[from].parent,
    ArrowDown: childrenOf(from)[0],
    ArrowLeft: siblings[siblings.indexOf(from) - 1],
    ArrowRight: siblings[siblings.indexOf(from) + 1],
  }[key];
}

/** @param {Scene} scene */
function withParts({ width, height, shapes }) {
  const parts = new Map(shapes.map((shape) => [shape.id, shape]));
  /** @type {(kind: string, number: number) => Box} */
  const box = (kind, number) => /** @type {Box} */ (parts.get(`${kind}-${number}`));
  return { width, height, parts, box };
}

/**
 * The fullest labels that can be read with the whole tree in sight. If there are none, calls are
 * dots, and those on the stack are named in the margin: there is one on each level.
 * @param {Parts[]} scenes
 * @param {Call[]} calls
 * @param {{width: number, height: number}} room In pixels.
 * @returns {Design}
 */
function chooseDesign([full, dots, brief], calls, room) {
  const em = full.box("call", 0).size;
  const [least, largest] = [Math.max(10.5, 0.6 * rem()) / em, (1.1 * rem()) / em];
  const fit = (/** @type {Parts} */ { width, height }) =>
    Math.min(largest, room.width / width, room.height / height);
  /** @type {(source: Parts, scale: number, lowest: number) => Design} */
  const filling = (source, scale, lowest) => ({
    ...{ source, full, dots, scale, margin: 0, dot: (0.7 * rem()) / scale },
    // A hidden pane has no width, and a key can come after it appears but before it is laid out.
    width: Math.max(room.width, rem()) / scale,
    height: clamp(lowest, room.height / scale, 2.2 * lowest),
  });

  const isFullSmall = fit(full) < (0.8 * rem()) / em;
  const best = brief && isFullSmall && fit(brief) > 1.15 * fit(full) ? brief : full;
  if (fit(best) >= least) return filling(best, fit(best), best.height);
  // A tree that is only too tall scrolls, as the stack does, and may as well be easy to read.
  const tall = [full, brief].find((scene) => scene?.width * least <= room.width);
  if (tall)
    return filling(tall, Math.min(room.width / tall.width, (0.85 * rem()) / em), tall.height);

  const levels = most(depthsOf(calls), (depth) => depth) + 1;
  const scale = clamp(least, room.height / levels / 1.75 / em, (0.9 * rem()) / em);
  const design = filling(dots, scale, 1.7 * em * levels);
  const named = (/** @type {number} */ number) =>
    full.box("call", number).width + (full.box("value", number)?.width ?? 0);
  design.margin = Math.min(most([...calls.keys()], named) + em / 2, 0.6 * design.width);
  design.dot = clamp(3, dots.box("call", 0).width * spreadOf(design), design.dot);
  return design;
}

/** @param {Design} design */
function spreadOf({ source, dots, width, margin }) {
  return Math.min((width - margin) / source.width, source === dots ? 6 : 1.8);
}

/**
 * Where a point of the design's scene is drawn.
 * @param {Design} design
 * @param {number} x
 * @param {number} y
 */
function spread(design, x, y) {
  const { source, width, height, margin } = design;
  const across = (width + margin) / 2 + (x - source.width / 2) * spreadOf(design);
  return [across, (y * height) / source.height];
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
  const shaft = [...spread(design, x1, y1), ...spread(design, x2, y2)];
  return [{ ...edge, classes: state, shaft }];
}

/**
 * @param {number} number
 * @param {Call} call
 * @param {{state: string, isSecret: boolean, isNamed: boolean}} look
 * @param {Design} design
 * @returns {Shape[]}
 */
function boxesOf(number, { value }, { state, isSecret, isNamed }, design) {
  const { source, full, dots } = design;
  const place = source.box("call", number);
  const [x, y] = spread(design, place.x + place.width / 2, place.y + place.height / 2);
  const name = full.box("call", number).lines[0].runs[0].text;
  const title = isSecret ? "" : name + (state === "done" && value ? ` = ${value}` : "");
  const size = isNamed ? Math.max(design.dot, 10) : design.dot;
  const area = { x: x - size / 2, y: y - size / 2, width: size, height: size, radius: size / 2 };
  const dot = { ...dots.box("call", number), ...area, classes: `${state} dot`, title };

  if (source === dots) {
    if (!isNamed) return [dot];
    const text = isSecret ? withoutArguments(name) : title;
    return [dot, { ...inMargin(full.box("call", number), text, y, design), classes: state }];
  }
  if (isSecret && !isNamed) return [dot];
  const kinds = state === "done" ? ["fold", "call", "value"] : ["fold", "call"];
  return kinds
    .flatMap((kind) => source.box(kind, number) ?? [])
    .map((box) => ({
      ...box,
      x: x - place.width / 2 + box.x - place.x,
      y: y - place.height / 2 + box.y - place.y,
      lines: isSecret ? box.lines.map(secretLine) : box.lines,
      classes: state,
      title,
    }));
}

/**
 * A call's label with other text, level with its dot, and in smaller type if the margin is narrow.
 * @param {Box} box
 * @param {string} text
 * @param {number} y
 * @param {Design} design
 * @returns {Box}
 */
function inMargin(box, text, y, { margin }) {
  const [line] = box.lines;
  const [run] = line.runs;
  const natural = box.width + 0.6 * box.size * (text.length - run.text.length);
  const width = Math.min(natural, margin - 4);
  const lines = [{ ...line, x: width / 2, runs: [{ ...run, text }] }];
  const size = (box.size * width) / natural;
  return {
    ...box,
    id: box.id?.replace("call", "label") ?? null,
    x: 1,
    y: y - box.height / 2,
    width,
    size,
    lines,
  };
}

/**
 * A full label has its arguments in brackets, and a brief one has them on its second line.
 * @param {Block["lines"][number]} line
 * @param {number} index
 */
function secretLine(line, index) {
  const [run] = line.runs;
  return { ...line, runs: [{ ...run, text: index > 0 ? "?" : withoutArguments(run.text) }] };
}
