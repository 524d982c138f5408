// The trace table, with the top frame of each row. The rest of that row's stack is beside it.

/** @import { Replay, Row, View } from "player/replay.js" */
import { byId, element, isShown, keepInView, say } from "player/page.js";
import { withoutAnswers } from "player/secrets.js";
import { tierCells } from "player/stack.js";
import { noteElement, notesOf } from "player/text.js";

/**
 * @param {Replay} replay
 * @param {(index: number) => void} goTo
 * @returns {View}
 */
export function tableView({ rows }, goTo) {
  const pane = byId("table");
  /** @type {HTMLElement[]} Made when the table is first looked at. */
  let lines = [];
  /** @type {?HTMLElement} Stands in for the row that is being asked about. */
  let stand = null;
  let hasSecrets = false;

  function draw() {
    const own = ["column-row", "column-level", "column-lines"].map(say);
    const titles = [...own, ...rows[0].columns.map(({ title }) => title), say("column-notes")];
    const head = element("tr", "", ...titles.map((title) => element("th", "", title)));
    lines = rows.map((row) => line(hasSecrets ? withoutAnswers(row) : row));
    lines.forEach((each, index) => (each.onclick = () => goTo(index)));
    const body = element("tbody", "");
    for (const each of lines) body.append(each);
    pane.replaceChildren(element("table", "", element("thead", "", head), body));
  }

  return {
    show({ index, row, asking, isPredicting, duration }) {
      if (!isShown(pane)) return;
      const isDrawn = lines.length > 0 && hasSecrets === isPredicting;
      hasSecrets = isPredicting;
      if (!isDrawn) draw();
      stand?.remove();
      stand = asking ? line(row) : null;
      lines.forEach((each, at) => {
        each.className = at < index ? "" : at > index ? "future" : "current";
        each.hidden = isPredicting && at >= index + (asking ? 0 : 1);
      });
      stand?.classList.add("current");
      if (stand) lines[index].before(stand);
      keepInView(pane, (stand ?? lines[index]).children[0], [], duration > 0);
    },
  };
}

/** @param {Row} row */
function line(row) {
  const figures = [row.number, String(row.level), row.lines];
  return element(
    "tr",
    "",
    ...figures.map((text, at) => element("td", at < 2 ? "" : "lines", text)),
    ...tierCells(row.stack[0], row.columns),
    element("td", "notes", ...notesOf(row).map(noteElement)),
  );
}
