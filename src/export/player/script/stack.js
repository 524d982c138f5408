// The frame stack. A frame drops onto it when pushed, and lifts off when popped.

/** @import { Row, View } from "player/replay.js" */
import { byId, codeWidth, element, fitType, rem } from "player/page.js";
import { replay } from "player/replay.js";

const LIFTED = { opacity: 0, transform: "translateY(-1.6em)" };
const IN_PLACE = { opacity: 1, transform: "none" };

/** In ems, with the padding. */
const COLUMN_WIDTHS = replay.columns.map(({ kind, title }, column) => {
  const heading = codeWidth(title) * (kind === "variable" ? 1 : 0.75);
  return (
    1.3 +
    replay.frames.reduce(
      (most, cells) => (Array.isArray(cells) ? Math.max(most, codeWidth(cells[column])) : most),
      Math.max(heading, 1),
    )
  );
});
export const FRAME_WIDTH = COLUMN_WIDTHS.reduce((sum, width) => sum + width);

/** @returns {View} */
export function stackView() {
  const [pane, body] = [byId("stack"), byId("frames")];
  const headings = [...pane.querySelectorAll("th")];
  const fullest = replay.rows.reduce((best, row) =>
    stackBulk(row) > stackBulk(best) ? row : best,
  );
  let shownLevel = 0;

  return {
    layOut() {
      // Long values wrap, but only once the type is down to an ordinary size.
      headings.forEach((heading, column) => (heading.style.width = `${COLUMN_WIDTHS[column]}em`));
      const across = (pane.clientWidth - 1.4 * rem()) / FRAME_WIDTH;
      body.replaceChildren(...frameLines(fullest));
      fitType(
        pane,
        Math.max(11, 0.6 * rem()),
        Math.min(Math.max(across, 0.9 * rem()), 1.5 * rem()),
      );
    },
    show({ index, isAsking, isPredicting, duration }) {
      const row = replay.rows[index];
      const [oldTop, lines] = [body.querySelector(".top:not(.popped)"), frameLines(row)];
      if (isAsking) hideValues(lines[0]);
      if (isPredicting) lines.forEach(hideComingArguments);
      body.replaceChildren(...lines);
      pane.scrollTop = 0;

      if (duration > 0 && row.level > shownLevel) {
        lines[0].animate([LIFTED, IN_PLACE], { duration: duration / 2, easing: "ease-out" });
      } else if (duration > 0 && row.level < shownLevel && oldTop) {
        oldTop.classList.add("popped");
        body.prepend(oldTop);
        const leaving = oldTop.animate([IN_PLACE, LIFTED], {
          duration: duration / 2,
          easing: "ease-in",
        });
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
function stackBulk(row) {
  const tiers = row.stack.map((index) => replay.frames[index]);
  const lengths = tiers.map((tier) => (Array.isArray(tier) ? tier.join("").length : 0));
  return lengths.reduce((sum, length) => sum + 1 + length / 60, 0);
}

/** @param {Row} row */
function frameLines(row) {
  return row.stack.map((index, position) => {
    const entry = replay.frames[index];
    if (typeof entry === "string") {
      const cell = element("td", "", entry);
      cell.colSpan = replay.columns.length;
      return element("tr", "remark", cell);
    }
    const cells = entry.map((text, column) =>
      element("td", replay.columns[column].kind, text),
    );
    return element("tr", position === 0 ? "top" : "", ...cells);
  });
}

/** @param {HTMLTableRowElement} line */
function hideValues(line) {
  line.classList.add("asked");
  for (const cell of line.querySelectorAll("td:not(.function)"))
    cell.textContent = cell.matches(".pending") ? "" : "?";
}

/**
 * `▯ + fib(3)` would tell what a later frame holds.
 * @param {HTMLTableRowElement} line
 */
function hideComingArguments(line) {
  const cell = line.querySelector(".pending");
  if (cell?.textContent) cell.textContent = cell.textContent.replace(/(?<=\w)\([^▯]+\)/g, "(?)");
}
