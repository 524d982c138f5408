// The program's text in the player. The playground has an editor in its place.

/** @import { Replay, View } from "player/replay.js" */
/** @typedef {{line: number, label: string, text: string}} ListingLine */
import { byId, clamp, codeWidth, element, fitType, keepInView, rem } from "player/page.js";
import { marksAt, most } from "player/replay.js";

/**
 * @param {ListingLine[]} listing
 * @param {Replay} replay
 * @returns {View}
 */
export function listingView(listing, { rows }) {
  const pane = byId("listing");
  const everPassed = new Set(rows.flatMap((row) => row.passed));
  const lines = listing.map(({ line, label, text }) => {
    const address = element("span", "address");
    const parts = [element("span", "number", label), element("code", "", text), address];
    const box = pane.appendChild(element("div", "line", ...parts));
    box.classList.toggle("idle", /^\s*(\/\/|\/\*|#)/.test(text) && !everPassed.has(line));
    // What is left of a line that wraps goes on a little to the right of where the line starts.
    box.style.setProperty("--hang", `${Math.min(text.search(/\S|$/), 16) + 3}ch`);
    return { box, line, address };
  });
  const gutter = most(listing, ({ label }) => label.length) + 3.2;
  pane.style.setProperty("--gutter", `${gutter}ch`);
  // Lines that run should not wrap. Comments may.
  const widest = most(listing, ({ line, text }) => (everPassed.has(line) ? codeWidth(text) : 0));

  return {
    layOut() {
      const across = pane.clientWidth / (widest + codeWidth("0") * (gutter + 2));
      const least = 0.92 * rem();
      fitType(pane, least, clamp(least, across, 1.2 * rem()));
    },
    show(moment) {
      const { passed, current, hasFailed, returnsTo } = marksAt(moment);
      for (const { box, line, address } of lines) {
        box.classList.toggle("passed", passed.includes(line));
        box.classList.toggle("current", line === current);
        box.classList.toggle("failed", line === current && hasFailed);
        address.textContent = line === returnsTo?.line ? `◄ ${returnsTo.label}` : "";
      }
      const followed = lines[(current ?? returnsTo?.line ?? 0) - 1];
      const related = [...passed, returnsTo?.line ?? 0].flatMap((it) => lines[it - 1]?.box ?? []);
      if (followed) keepInView(pane, followed.box, related, moment.duration > 0);
    },
  };
}
