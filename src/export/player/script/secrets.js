// What Predict and Practice keep back, so that no panel gives an answer away.

/** @import { Question } from "player/place.js" */
/** @import { Note, Row, Tier } from "player/replay.js" */

/**
 * @param {Row} row
 * @param {Question} [asking]
 * @returns {Row}
 */
export function withoutAnswers(row, asking) {
  /** @type {(tier: Tier, position: number) => Tier} */
  const tier = (cells, position) =>
    Array.isArray(cells)
      ? cells.map((text, at) => cell(text, row.columns[at].kind, position ? undefined : asking))
      : cells;
  const note = (/** @type {Note} */ it) =>
    it.kind === "call" ? { ...it, code: withoutArguments(it.code) } : it;
  return {
    ...row,
    lines: asking === "frame" ? "?" : row.lines,
    output: asking === "frame" ? "" : row.output,
    stack: row.stack.map(tier),
    notes: asking ? [] : row.notes.map(note),
  };
}

/** @param {string} call Such as `f(1)`, or `sort {5,2}` in the tree. */
export function withoutArguments(call) {
  return call.replace(/(\((?!\)$)| \{).*/s, "(?)");
}

/**
 * @param {string} text
 * @param {string} kind Of its column.
 * @param {Question} [asking] About its frame.
 */
function cell(text, kind, asking) {
  if (kind !== "pending") return asking === "frame" && kind !== "function" ? "?" : text;
  if (asking === "frame") return "";
  // `3 * 2 = 6` and `return 6` tell what the frame returns, and `▯ + fib(3)` what a later one holds.
  if (asking === "value") return text.replace(/(^return|.* =) .*/, "$1 ?");
  return text.replace(/(?<=\w)\([^▯]+\)/g, "(?)");
}
