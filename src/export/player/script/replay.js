// The rows that the machine made, as `replay.rs` and `calls.rs` write them.

/**
 * @typedef {object} Replay
 * @property {{kind: string, title: string}[]} columns Those of a frame.
 * @property {string[][]} frames Each different frame once, as its cells.
 * @property {Call[]} calls In the order they were made. The first is `main`.
 * @property {Row[]} rows
 * @property {string} before What was printed before the first row.
 * @property {string} empty_stack
 * @property {string} question
 *
 * @typedef {object} Row
 * @property {string} number Text, because it may be too large for a JavaScript number.
 * @property {number} level
 * @property {string} lines
 * @property {number[]} passed The editor's numbers of those lines.
 * @property {?number} failed_line
 * @property {?{label: string, line: number}} returns_to
 * @property {(number | string)[]} stack Top first: an index in `frames`, or words for a cut.
 * @property {number} call The index of the top frame's call.
 * @property {Peg[]} pegs
 * @property {boolean} pegs_stopped Whether an illegal move has left them as they are.
 * @property {string} output
 * @property {Note[]} notes
 *
 * @typedef {object} Call
 * @property {?number} parent
 * @property {string} function
 * @property {?string[]} arguments None for `main`, or for what stands for many frames.
 * @property {number} first_row An index in `rows`.
 * @property {?string} value What it returned.
 * @property {boolean} is_folded
 *
 * @typedef {{name: string, disks: number[], text: string}} Peg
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
