// The rows that the machine made. `replay.rs` and `scenes.rs` pack them, and this unpacks them.

/** @import { Question } from "player/place.js" */
/** @import { Scene, Shape } from "player/scene.js" */

/**
 * @typedef {object} Replay
 * @property {bigint} first The number of its first row.
 * @property {bigint} last
 * @property {Row[]} rows
 * @property {Call[]} calls In the order they were made. The first is `main`.
 * @property {Picture} tree With full labels, dots, and perhaps brief labels.
 * @property {string} before What was printed before the first row.
 *
 * @typedef {object} Row
 * @property {string} number Text, because it may be too large for a JavaScript number.
 * @property {number} level
 * @property {string} lines
 * @property {number[]} passed The editor's numbers of those lines.
 * @property {number} [failed_line]
 * @property {number} [stopped_line] Where the row has got to, if not to its end.
 * @property {?{label: string, line: number}} returns_to
 * @property {Column[]} columns Those of a frame.
 * @property {Tier[]} stack Top first.
 * @property {number} call The index of the top frame's call.
 * @property {Picture} [data]
 * @property {Picture} [pegs]
 * @property {boolean} [pegs_stopped] Whether an illegal move has left them as they are.
 * @property {string} output
 * @property {Note[]} notes
 *
 * @typedef {object} Call
 * @property {?number} parent
 * @property {number} first_row An index in `rows`.
 * @property {?string} value What it returned.
 *
 * @typedef {{kind: string, title: string}} Column
 * @typedef {string[] | string} Tier A frame's cells, or a remark.
 * @typedef {{kind: string, words: string, code: string}} Note
 * @typedef {{description: string, scenes: Scene[]}} Picture The scenes are to choose from.
 */

/**
 * What repeats is written once, and is known by its position.
 * @typedef {object} PackedReplay
 * @property {Column[]} columns
 * @property {Tier[]} frames
 * @property {PackedScenes} scenes
 * @property {Call[]} calls
 * @property {number} tree
 * @property {PackedRow[]} rows
 * @property {string} before
 *
 * @typedef {Omit<Row, "columns" | "stack" | "data" | "pegs">} RowText
 * @typedef {RowText & {stack: number[], data?: number, pegs?: number}} PackedRow
 * @typedef {{looks: any[], shapes: any[][], pictures: [string, any[][]][]}} PackedScenes
 */

/**
 * What there is to show.
 * @typedef {object} Moment
 * @property {number} index Of the row in its replay.
 * @property {Row} row As far as it has got, and without what is to be predicted.
 * @property {Row} ran The same, or the row before if this one would give an answer away.
 * @property {Question | undefined} asking
 * @property {boolean} isPredicting
 * @property {number} duration Of the movement that leads here, in milliseconds. 0 for none.
 */

/**
 * One part of the page, for one replay.
 * @typedef {object} View
 * @property {() => void} [layOut] Fits it to its room, once for all rows so that nothing jumps.
 * @property {(moment: Moment) => void} show
 */

/**
 * @param {PackedReplay} packed
 * @returns {Replay}
 */
export function unpack({ columns, frames, scenes, calls, tree, rows, before }) {
  const pictures = unpackPictures(scenes);
  const unpackRow = (/** @type {PackedRow} */ row) => ({
    ...row,
    columns,
    stack: row.stack.map((position) => frames[position]),
    data: pictures[row.data ?? -1],
    pegs: pictures[row.pegs ?? -1],
  });
  const [first, last] = [rows[0], rows[rows.length - 1]].map((row) => BigInt(row.number));
  return { first, last, rows: rows.map(unpackRow), calls, tree: pictures[tree], before };
}

/**
 * The position of a row, or if `--rows` has left that out, of the next.
 * @param {Replay} replay
 * @param {bigint} row
 */
export function indexOf({ rows }, row) {
  return rows.findIndex((it) => BigInt(it.number) >= row);
}

/**
 * @param {PackedScenes} packed
 * @returns {Picture[]}
 */
export function unpackPictures({ looks, shapes, pictures }) {
  /** @type {Shape[]} */
  const all = shapes.map(([look, id, numbers, ...rest]) => {
    if (looks[look].is_arrow) return { ...looks[look], id, shaft: numbers, head: rest[0] };
    const [x, y, width, height] = numbers;
    const lines = rest.map(([across, down, ...runs]) => ({
      x: across,
      y: down,
      runs: runs.map((/** @type {[number, string]} */ [ink, text]) => ({ ...looks[ink], text })),
    }));
    return { ...looks[look], id, x, y, width, height, lines };
  });
  return pictures.map(([description, scenes]) => ({
    description,
    scenes: scenes.map(([width, height, own]) => ({
      width,
      height,
      shapes: own.map((/** @type {number} */ position) => all[position]),
    })),
  }));
}

/**
 * The editor's numbers of the lines to mark in the program's text.
 * @param {Moment} moment
 */
export function marksAt({ ran, asking }) {
  return {
    passed: asking === "frame" ? [] : ran.passed,
    current: ran.failed_line ?? ran.stopped_line ?? ran.passed.at(-1),
    hasFailed: ran.failed_line !== undefined,
    returnsTo: asking === "frame" ? null : ran.returns_to,
  };
}

/**
 * The greatest of some measure.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} measure
 */
export function most(items, measure) {
  return items.reduce((greatest, item) => Math.max(greatest, measure(item)), 0);
}
