// The frame stack. A frame drops onto it when pushed, and lifts off when popped.

/** @import { Column, Replay, Row, View } from "player/replay.js" */
import { byId, clamp, codeWidth, element, fitType, rem } from "player/page.js";
import { most } from "player/replay.js";

const LIFTED = { opacity: 0, transform: "translateY(-1.6em)" };
const IN_PLACE = { opacity: 1, transform: "none" };
/** A value of more characters than this may be broken into lines. */
const SHORT = 14;

/**
 * How wide each column is, in ems, by its title.
 * @param {Replay} replay
 */
function columnWidths({ rows }) {
  const frames = [...new Set(rows.flatMap((row) => row.stack))].filter(Array.isArray);
  const widths = rows[0].columns.map(({ kind, title }, column) => {
    const heading = codeWidth(title) * (kind === "variable" ? 1 : 0.75);
    const widest = most(frames, (cells) => codeWidth(cells[column]));
    return /** @type {const} */ ([title, 1.2 + Math.max(heading, 1, widest)]);
  });
  return new Map(widths);
}

/**
 * The room that the fullest stack would like, in ems.
 * @param {Replay} replay
 */
export function stackSize(replay) {
  const width = [...columnWidths(replay).values()].reduce((sum, each) => sum + each);
  return { width, height: 1.8 * (most(replay.rows, (row) => row.stack.length) + 1) };
}

/**
 * @param {Replay} replay
 * @returns {View}
 */
export function stackView(replay) {
  const [pane, body] = [byId("stack"), byId("frames")];
  const [widths, { width }] = [columnWidths(replay), stackSize(replay)];
  const fullest = replay.rows.reduce((best, row) => (bulk(row) > bulk(best) ? row : best));
  let shownLevel = 0;

  /** @param {Column} column */
  function heading({ kind, title }) {
    const cell = element("th", kind, element("span", "", title));
    cell.scope = "col";
    if (widths.has(title)) cell.style.width = `${widths.get(title)}em`;
    return cell;
  }

  /** @param {Row} row */
  function draw(row) {
    const lines = frameLines(row);
    byId("columns").replaceChildren(...row.columns.map(heading));
    body.replaceChildren(...lines);
    return lines;
  }

  return {
    layOut() {
      // Long values wrap, and a tall stack scrolls, sooner than the type gets too small to read.
      const across = (pane.clientWidth - 1.2 * rem()) / width;
      draw(fullest);
      fitType(pane, 0.85 * rem(), clamp(0.85 * rem(), across, 1.45 * rem()));
    },
    show({ row, asking, duration }) {
      const oldTop = body.querySelector(".top:not(.popped)");
      const [top] = draw(row);
      top.classList.toggle("asked", asking === "frame");
      pane.scrollTop = 0;

      const timing = { duration: duration / 2 };
      if (duration > 0 && row.level > shownLevel) {
        top.animate([LIFTED, IN_PLACE], { ...timing, easing: "ease-out" });
      } else if (duration > 0 && row.level < shownLevel && oldTop) {
        oldTop.classList.add("popped");
        body.prepend(oldTop);
        const leaving = oldTop.animate([IN_PLACE, LIFTED], { ...timing, easing: "ease-in" });
        leaving.onfinish = () => oldTop.remove();
      }
      shownLevel = row.level;
    },
  };
}

/**
 * Roughly how many lines a row's stack takes.
 * @param {Row} row
 */
function bulk({ stack }) {
  const lengths = stack.map((tier) => (Array.isArray(tier) ? tier.join("").length : 0));
  return lengths.reduce((sum, length) => sum + 1 + length / 60, 0);
}

/** @param {Row} row */
function frameLines({ stack, columns }) {
  return stack.map((tier, position) => {
    const kind = Array.isArray(tier) ? (position === 0 ? "top" : "") : "remark";
    return element("tr", kind, ...tierCells(tier, columns));
  });
}

/**
 * @param {Row["stack"][number]} tier
 * @param {Column[]} columns
 */
export function tierCells(tier, columns) {
  if (!Array.isArray(tier)) {
    return [Object.assign(element("td", "remark", tier), { colSpan: columns.length })];
  }
  return tier.map((text, at) => {
    const { kind } = columns[at];
    const parts = kind === "pending" ? unbrokenWords(text) : [text];
    return element("td", kind + (text.length > SHORT ? " long" : ""), ...parts);
  });
}

/**
 * A browser would break `tree->left` after its hyphen.
 * @param {string} text
 */
function unbrokenWords(text) {
  return text.split(/( )/).map((part, at) => (at % 2 ? part : element("span", "word", part)));
}
