// The call tree, with the calls that are on the stack lit.

/** @import { Call, View } from "./replay.js" */
import { byId, clamp, codeWidth, element, keepInView, rem } from "./page.js";
import { replay } from "./replay.js";

const SVG = "http://www.w3.org/2000/svg";

/** How far each call is from the root. A parent comes before its children. */
const DEPTHS = /** @type {number[]} */ ([]);
for (const { parent } of replay.calls) DEPTHS.push(parent === null ? 0 : DEPTHS[parent] + 1);
export const LEVELS = DEPTHS.reduce((most, depth) => Math.max(most, depth)) + 1;

/**
 * @param {(index: number) => void} goTo
 * @returns {View}
 */
export function treeView(goTo) {
  const pane = byId("tree");
  const edges = document.createElementNS(SVG, "svg");
  const sheet = element("div", "", edges);
  const nodes = replay.calls.map((call) => {
    const box = sheet.appendChild(element("div", "call"));
    const edge = document.createElementNS(SVG, "line");
    if (call.parent !== null) edges.append(edge);
    box.addEventListener("click", () => goTo(call.first_row));
    return { call, box, edge, x: 0, y: 0, drawnAs: "" };
  });
  pane.append(sheet);
  let [spell, hasDots, width] = [inFull, false, 0];

  return {
    layOut() {
      sheet.hidden = true;
      const room = { width: pane.clientWidth - rem(), height: pane.clientHeight - 2 };
      sheet.hidden = false;
      const design = chooseDesign(room);
      ({ spell, hasDots } = design);
      width = Math.max(room.width, design.width * design.unit);
      const pitch = clamp(design.leastPitch, room.height / LEVELS, 2.2 * design.leastPitch);
      const spread = Math.min(width / design.width, 1.8 * design.unit);
      Object.assign(sheet.style, {
        width: `${width}px`,
        height: `${pitch * LEVELS}px`,
        fontSize: `${design.size}px`,
      });
      sheet.style.setProperty("--dot", `${Math.min(0.7 * design.unit, 0.7 * rem())}px`);

      nodes.forEach((node, index) => {
        node.x = width / 2 + (design.centres[index] - design.width / 2) * spread;
        node.y = (DEPTHS[index] + 0.5) * pitch - design.lift;
        node.drawnAs = "";
        const parent = nodes[node.call.parent ?? index];
        const ends = { x1: parent.x, y1: parent.y, x2: node.x, y2: node.y };
        for (const [name, value] of Object.entries(ends))
          node.edge.setAttribute(name, String(value));
      });
    },
    show({ index, isAsking, isPredicting, duration }) {
      const row = replay.rows[index];
      const open = new Set();
      for (let at = /** @type {?number} */ (row.call); at !== null; at = replay.calls[at].parent)
        open.add(at);

      nodes.forEach((node, number) => {
        const { call, box, edge } = node;
        let state = call.first_row > index ? "future" : "done";
        if (open.has(number)) state = number === row.call ? "current" : "open";
        const isSecret = state === "future" ? isPredicting : state === "current" && isAsking;
        if (node.drawnAs === `${state} ${isSecret}`) return;
        node.drawnAs = `${state} ${isSecret}`;

        const isDot = (hasDots && !open.has(number)) || (isSecret && state === "future");
        const label = spell(isSecret ? { ...call, arguments: ["?"] } : call);
        box.className = `call ${state}${isDot ? " dot" : ""}${call.is_folded ? " folded" : ""}`;
        box.textContent = isDot ? "" : label;
        box.title = isSecret
          ? ""
          : inFull(call) + (state === "done" && call.value ? ` = ${call.value}` : "");
        if (state === "done" && call.value && !isDot)
          box.append(element("b", "", `=${call.value}`));
        // Among dots, a label near the edge is moved in so that all of it shows.
        const half =
          hasDots && !isDot ? (labelWidth(label) * parseFloat(sheet.style.fontSize)) / 2 : 0;
        Object.assign(box.style, {
          left: `${clamp(half, node.x, width - half)}px`,
          top: `${node.y}px`,
        });
        edge.setAttribute("class", state);
      });
      keepInView(pane, nodes[row.call].box, [], duration > 0);
    },
  };
}

/** @param {Call} call */
function inFull(call) {
  return call.arguments ? `${call.function}(${call.arguments.join(", ")})` : call.function;
}

/**
 * The arguments beneath the name, without the arrays and structs that are too long to show anyway.
 * @param {Call} call
 */
function inBrief(call) {
  const shown = (call.arguments ?? []).filter((argument) => argument !== "{…}");
  return shown.length > 0 ? `${call.function}\n${shown.join(",")}` : call.function;
}

/**
 * In ems, with the box around it and a gap.
 * @param {string} label
 */
function labelWidth(label) {
  return Math.max(...label.split("\n").map(codeWidth)) + 1.2;
}

/**
 * The fullest labels that can be read with the whole tree in sight. If there are none, calls are
 * dots and only those on the stack are named: there is one on each level, so they cannot collide.
 * @param {{width: number, height: number}} room
 */
function chooseDesign(room) {
  const [least, most] = [Math.max(11, 0.58 * rem()), 1.1 * rem()];
  const valueHeight = replay.calls.some((call) => call.value) ? 1.1 : 0;
  const designs = [inFull, inBrief].map((spell) => {
    const widths = replay.calls.map((call) =>
      Math.max(labelWidth(spell(call)), labelWidth(`=${call.value ?? ""}`)),
    );
    const { centres, width } = arrange(widths);
    const height = (spell === inFull ? 2 : 3.2) + valueHeight;
    const size = Math.min(most, room.width / width, room.height / LEVELS / height);
    // A tree that has to scroll anyway may as well be easy to read.
    const used = size >= least ? size : clamp(least, room.width / width, 0.85 * rem());
    const lift = (valueHeight * used) / 2;
    return {
      spell,
      hasDots: false,
      centres,
      width,
      fits: size,
      size: used,
      unit: used,
      leastPitch: height * used,
      lift,
    };
  });
  const best = designs[1].fits > 1.15 * designs[0].fits ? designs[1] : designs[0];
  if (best.fits >= least) return best;
  // A tree that is only too tall scrolls, as the stack does.
  if (designs[0].width * least <= room.width) return designs[0];

  const { centres, width } = arrange(replay.calls.map(() => 1));
  const size = clamp(least, room.height / LEVELS / 1.75, 0.9 * rem());
  const unit = clamp(4, room.width / width, 3 * rem());
  return {
    spell: inFull,
    hasDots: true,
    centres,
    width,
    size,
    unit,
    leastPitch: 1.7 * size,
    lift: 0,
  };
}

/**
 * Packs subtrees side by side as closely as their outlines allow, each parent over its children.
 * @param {number[]} widths Of each call.
 */
function arrange(widths) {
  /** @type {number[][]} */
  const children = widths.map(() => []);
  replay.calls.forEach(({ parent }, index) => parent === null || children[parent].push(index));
  /** @type {Map<number, number[][]>} A subtree's left and right edge on each level, from its root. */
  const outlines = new Map();
  const centres = widths.map(() => 0);

  for (let index = widths.length - 1; index >= 0; index--) {
    /** @type {number[][]} */
    const merged = [];
    let shift = 0;
    for (const child of children[index]) {
      const outline = outlines.get(child) ?? [];
      outlines.delete(child);
      shift = outline.reduce(
        (most, [left], level) => Math.max(most, (merged[level]?.[1] ?? left) - left),
        0,
      );
      outline.forEach(
        ([left, right], level) =>
          (merged[level] = [merged[level]?.[0] ?? left + shift, right + shift]),
      );
      centres[child] = shift;
    }
    const middle = shift / 2;
    for (const child of children[index]) centres[child] -= middle;
    const below = merged.map(([left, right]) => [left - middle, right - middle]);
    outlines.set(index, [[-widths[index] / 2, widths[index] / 2], ...below]);
  }

  const whole = outlines.get(0) ?? [];
  centres[0] = -whole.reduce((least, [left]) => Math.min(least, left), 0);
  replay.calls.forEach(
    ({ parent }, index) => (centres[index] += parent === null ? 0 : centres[parent]),
  );
  return {
    centres,
    width: centres[0] + whole.reduce((most, [, right]) => Math.max(most, right), 0),
  };
}
