// The trace table, with the top frame of each row. The rest of that row's stack is beside it.

/** @import { Replay, Row, View } from "player/replay.js" */
import { byId, element, isShown, keepInView, say } from "player/page.js";
import { hideComingArguments, tierCells } from "player/stack.js";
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
  let hidesArguments = false;

  function draw() {
    const own = ["column-row", "column-level", "column-lines"].map(say);
    const titles = [...own, ...rows[0].columns.map(({ title }) => title), say("column-notes")];
    const head = element("tr", "", ...titles.map((title) => element("th", "", title)));
    lines = rows.map((row) => line(row, hidesArguments));
    lines.forEach((each, index) => (each.onclick = () => goTo(index)));
    const body = element("tbody", "");
    for (const each of lines) body.append(each);
    pane.replaceChildren(element("table", "", element("thead", "", head), body));
  }

  return {
    show({ index, row, asking, isPredicting, duration }) {
      if (!isShown(pane)) return;
      const isDrawn = lines.length > 0 && hidesArguments === isPredicting;
      hidesArguments = isPredicting;
      if (!isDrawn) draw();
      stand?.remove();
      stand = asking ? blankLine(row) : null;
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

/**
 * @param {Row} row
 * @param {boolean} hidesArguments
 */
function line(row, hidesArguments) {
  const figures = [row.number, String(row.level), row.lines];
  const made = element(
    "tr",
    "",
    ...figures.map((text, at) => element("td", at < 2 ? "" : "lines", text)),
    ...tierCells(row.stack[0], row.columns),
    element("td", "notes", ...notesOf(row, hidesArguments).map(noteElement)),
  );
  if (hidesArguments) hideComingArguments(made);
  return made;
}

/** @param {Row} row */
function blankLine({ number, level, columns }) {
  const texts = [number, String(level), "?", ...columns.map(() => "?"), ""];
  return element("tr", "", ...texts.map((text) => element("td", "", text)));
}
