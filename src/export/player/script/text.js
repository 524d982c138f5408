// The parts that are text: the listing, the output, and what the row is and does.

/** @import { Note, View } from "player/replay.js" */
import { byId, clamp, codeWidth, element, fitType, keepInView, rem } from "player/page.js";
import { lastRun, mostInAnyRow, replay } from "player/replay.js";

/** @returns {View} */
export function listingView() {
  const pane = byId("listing");
  const everPassed = new Set(replay.rows.flatMap((row) => row.passed));
  const lines = [...pane.querySelectorAll("div")].map((box) => {
    const [label, code, address] = box.children;
    const number = Number(box.dataset.line);
    const text = code.textContent ?? "";
    const isIdle = /^\s*(\/\/|\/\*|#)/.test(text) && !everPassed.has(number);
    // What is left of a line that wraps goes on a little to the right of where the line starts.
    box.style.setProperty("--hang", `${Math.min(text.search(/\S|$/), 16) + 3}ch`);
    return { box, number, label: label.textContent ?? "", text, address, isIdle };
  });
  const digits = lines.reduce((most, line) => Math.max(most, line.label.length), 1);
  pane.style.setProperty("--gutter", `${digits + 2.2}ch`);

  // Lines that run should not wrap, even beside a return address. Comments may.
  const addresses = new Map(
    replay.rows.map(({ returns_to: to }) => [to?.line, `__◄ ${to?.label}`]),
  );
  const widest = lines
    .filter((line) => everPassed.has(line.number))
    .reduce(
      (most, line) => Math.max(most, codeWidth(line.text + (addresses.get(line.number) ?? ""))),
      0,
    );

  return {
    layOut() {
      const across = pane.clientWidth / (widest + codeWidth("0") * (digits + 4));
      const least = Math.max(12, 0.8 * rem());
      fitType(pane, least, clamp(least, across, 1.2 * rem()));
    },
    show(moment) {
      const row = replay.rows[lastRun(moment)];
      const passed = moment.isAsking ? [] : row.passed;
      const current = row.failed_line ?? row.passed[row.passed.length - 1];
      const returnsTo = moment.isAsking ? null : row.returns_to;
      for (const { box, number, address, isIdle } of lines) {
        box.classList.toggle("idle", isIdle);
        box.classList.toggle("passed", passed.includes(number));
        box.classList.toggle("current", number === current);
        box.classList.toggle("failed", number === row.failed_line);
        address.textContent = number === returnsTo?.line ? `◄ ${returnsTo.label}` : "";
      }
      const followed = lines[(current ?? returnsTo?.line ?? 0) - 1];
      const related = [...passed, returnsTo?.line ?? 0].flatMap(
        (line) => lines[line - 1]?.box ?? [],
      );
      if (followed) keepInView(pane, followed.box, related, moment.duration > 0);
    },
  };
}

/** @returns {View} */
export function outputView() {
  const MOST_EARLIER = 20000;
  const pane = byId("output");
  let printed = replay.before;
  const ends = replay.rows.map((row) => (printed += row.output).length);
  byId("output-panel").hidden = printed === "";
  // Room for all of a short output, and for the most that one row of a long one prints.
  const countLines = (/** @type {string} */ text) => text.trimEnd().split("\n").length;
  const wanted = clamp(
    3,
    mostInAnyRow((row) => countLines(row.output)),
    8,
  );
  pane.style.setProperty(
    "--lines",
    String(Math.min(wanted, countLines(printed) + Math.floor(printed.length / 40))),
  );

  return {
    layOut() {},
    show(moment) {
      const start = ends[moment.index - 1] ?? replay.before.length;
      const cut = Math.max(0, start - MOST_EARLIER);
      const fresh = moment.isAsking ? "" : replay.rows[moment.index].output;
      pane.replaceChildren(
        (cut > 0 ? "…" : "") + printed.slice(cut, start),
        element("mark", "", fresh),
      );
      pane.scrollTop = pane.scrollHeight;
    },
  };
}

/** @returns {View} */
export function captionView() {
  const notes = byId("notes");
  byId("row").style.minWidth = `${mostInAnyRow((row) => row.number.length)}ch`;

  /** @param {Note} note */
  function noteElement({ kind, words, code }) {
    // An error and its hint quote code between backticks.
    const quotesCode = kind === "error" || kind === "hint";
    const pieces = (quotesCode ? words.split(/`([^`]+)`/) : [words]).map((piece, index) =>
      index % 2 ? element("code", "", piece) : piece,
    );
    return element("span", `${kind}-note`, ...pieces, " ", element("code", "", code));
  }
  /** @param {Note} note */
  const withoutArguments = (note) =>
    note.kind === "call" ? { ...note, code: note.code.replace(/\(.+\)/, "(?)") } : note;

  return {
    layOut() {},
    show({ index, isAsking, isPredicting }) {
      const row = replay.rows[index];
      byId("row").textContent = row.number;
      byId("level").textContent = String(row.level);
      byId("lines").textContent = isAsking ? "?" : row.lines || "–";

      // One printed line reads well here. More are left to the output pane.
      const prints = row.notes.filter((note) => note.kind === "output");
      let said = prints.length > 1 ? row.notes.filter((note) => note.kind !== "output") : row.notes;
      if (isPredicting) said = said.map(withoutArguments);
      if (isAsking) said = [{ kind: "question", words: replay.question, code: "" }];
      notes.replaceChildren(...said.map(noteElement));
      fitType(notes, 0.8 * rem(), 1.3 * rem());
    },
  };
}
