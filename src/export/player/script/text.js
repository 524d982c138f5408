// The parts that are text: the output, and what the row is and does.

/** @import { Moment, Note, Replay, Row, View } from "player/replay.js" */
import { byId, clamp, element, fitType, quoting, rem, say } from "player/page.js";
import { marksAt } from "player/replay.js";

const MOST_EARLIER_OUTPUT = 20000;

/**
 * @param {Replay} replay
 * @returns {View}
 */
export function outputView({ rows, before }) {
  const pane = byId("output");
  let printed = before;
  const ends = rows.map((row) => (printed += row.output).length);
  byId("output-panel").hidden = printed === "";
  pane.style.setProperty("--lines", String(clamp(1, printed.trimEnd().split("\n").length, 7)));

  return {
    show({ index, row }) {
      const start = ends[index - 1] ?? before.length;
      const cut = Math.max(0, start - MOST_EARLIER_OUTPUT);
      pane.replaceChildren(
        (cut > 0 ? "…" : "") + printed.slice(cut, start),
        element("mark", "", row.output),
      );
      pane.scrollTop = pane.scrollHeight;
    },
  };
}

/** @returns {View} */
export function captionView() {
  const notes = byId("notes");
  let spoken = "";
  return {
    show(moment) {
      const { row, asking } = moment;
      byId("level").textContent = String(row.level);
      byId("lines").textContent = row.lines || "–";
      const { returnsTo } = marksAt(moment);
      byId("far-address").textContent = returnsTo ? `◄ ${returnsTo.label}` : "";
      showFarAddress();

      const question = { kind: "question", words: say("player-question"), code: "" };
      const said = asking ? [question] : notesOf(row);
      const parts = [element("span", "unseen", whereabouts(moment)), ...said.map(noteElement)];
      // A screen reader would say it again, each time that the page is laid out.
      const text = parts.map((part) => part.textContent).join();
      if (text !== spoken) notes.replaceChildren(...parts);
      spoken = text;
      fitType(notes, Math.max(12, 0.8 * rem()), clamp(rem(), notes.clientWidth / 28, 1.25 * rem()));
    },
  };
}

/**
 * One printed line reads well as a note. More are left to the output pane.
 * @param {Row} row
 */
export function notesOf({ notes }) {
  const others = notes.filter((note) => note.kind !== "output");
  return notes.length - others.length > 1 ? others : notes;
}

/** @param {Note} note */
export function noteElement({ kind, words, code }) {
  const pieces = ["error", "warning", "hint"].includes(kind) ? quoting(words) : [words];
  return element("span", `${kind}-note`, ...pieces, " ", element("code", "", code));
}

/**
 * What the panels show, for someone who cannot see them.
 * @param {Moment} moment
 */
function whereabouts({ row, asking }) {
  const facts = [`${say("column-row")} ${row.number}`, `${say("column-level")} ${row.level}`];
  const [top] = row.stack;
  if (asking !== "frame") {
    if (row.lines) facts.push(`${say("column-lines")} ${row.lines}`);
    if (Array.isArray(top))
      facts.push(...top.flatMap((cell, at) => (cell ? `${row.columns[at].title} ${cell}` : [])));
  }
  return `${facts.join(", ")}. `;
}

/** The return address goes in the heading while its line is scrolled out of sight. */
function showFarAddress() {
  const pane = byId("listing");
  const room = pane.getBoundingClientRect();
  const mark = pane.querySelector(".address:not(:empty)")?.getBoundingClientRect();
  byId("far-address").hidden = !!mark && mark.top >= room.top - 2 && mark.bottom <= room.bottom + 2;
}

byId("listing").addEventListener("scroll", showFarAddress, { capture: true });
