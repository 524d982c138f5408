// The rows that the machine made, as `replay.rs` and `scenes.rs` write them.

/** @import { Scene, Shape } from "player/scene.js" */

/**
 * @typedef {object} Replay
 * @property {{kind: string, title: string}[]} columns Those of a frame.
 * @property {(string[] | string)[]} frames Each different frame once, as its cells, or a remark.
 * @property {{looks: any[], shapes: any[][], pictures: [string, any[][]][]}} scenes Packed.
 * @property {Call[]} calls In the order they were made. The first is `main`.
 * @property {number} tree A picture: full labels, dots, and perhaps brief labels.
 * @property {Row[]} rows
 * @property {string} before What was printed before the first row.
 * @property {string} question
 *
 * @typedef {object} Row
 * @property {string} number Text, because it may be too large for a JavaScript number.
 * @property {number} level
 * @property {string} lines
 * @property {number[]} passed The editor's numbers of those lines.
 * @property {number} [failed_line]
 * @property {?{label: string, line: number}} returns_to
 * @property {number[]} stack Top first, as indices in `frames`.
 * @property {number} call The index of the top frame's call.
 * @property {number} [data] A picture.
 * @property {number} [pegs] A picture.
 * @property {boolean} [pegs_stopped] Whether an illegal move has left them as they are.
 * @property {string} output
 * @property {Note[]} notes
 *
 * @typedef {object} Call
 * @property {?number} parent
 * @property {number} first_row An index in `rows`.
 * @property {?string} value What it returned.
 *
 * @typedef {{kind: string, words: string, code: string}} Note
 */

/**
 * What there is to show.
 * @typedef {object} Moment
 * @property {number} index Of the row.
 * @property {boolean} isPredicting
 * @property {boolean} isAsking Whether the row's frame is pushed, but its values are still hidden.
 * @property {number} duration Of the movement that leads here, in milliseconds. 0 for none.
 */

/**
 * One part of the page.
 * @typedef {object} View
 * @property {() => void} layOut Fits it to its room, once for all rows so that nothing jumps.
 * @property {(moment: Moment) => void} show
 */

/** @type {Replay} */
export const replay = JSON.parse(document.getElementById("replay")?.textContent ?? "");

const { looks, pictures } = replay.scenes;

/** @type {Shape[]} */
const shapes = replay.scenes.shapes.map(([look, id, numbers, ...rest]) => {
  if (looks[look].is_arrow) return { ...looks[look], id, shaft: numbers, head: rest[0] };
  const [x, y, width, height] = numbers;
  const lines = rest.map(([across, down, ...runs]) => ({
    x: across,
    y: down,
    runs: runs.map((/** @type {[number, string]} */ [ink, text]) => ({ ...looks[ink], text })),
  }));
  return { ...looks[look], id, x, y, width, height, lines };
});

/**
 * The scenes of a picture, to choose from, and what a screen reader says in their place.
 * @param {number} position
 * @returns {{description: string, scenes: Scene[]}}
 */
export function picture(position) {
  const [description, packed] = pictures[position];
  const scenes = packed.map(([width, height, own]) => ({
    width,
    height,
    shapes: own.map((/** @type {number} */ index) => shapes[index]),
  }));
  return { description, scenes };
}

/**
 * The last row that has run. A row that is being asked about has not, or it would give the answer.
 * @param {Moment} moment
 */
export function lastRun({ index, isAsking }) {
  return isAsking ? index - 1 : index;
}

/**
 * The greatest of some measure over all rows.
 * @param {(row: Row) => number} measure
 */
export function mostInAnyRow(measure) {
  return replay.rows.reduce((most, row) => Math.max(most, measure(row)), 0);
}
