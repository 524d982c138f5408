// The pegs. A disk that changes peg goes up, across and down.

/** @import { Peg, View } from "./replay.js" */
import { byId, element, rem } from "./page.js";
import { lastRun, replay } from "./replay.js";

/** @param {Peg[]} pegs */
export function countDisks(pegs) {
  return pegs.reduce((count, peg) => count + peg.disks.length, 0);
}

/** @returns {View} */
export function pegsView() {
  const pane = byId("pegs");
  /** @type {Map<number, {left: string, bottom: string}>} */
  let places = new Map();

  return {
    layOut() {},
    show(moment) {
      const { pegs, pegs_stopped: isStopped } = replay.rows[lastRun(moment)];
      const count = countDisks(pegs);
      const spacing = pane.clientWidth / pegs.length;
      // Above the tallest tower there is room for the tip of the peg, and for a disk in flight.
      const thickness = Math.min(pane.clientHeight / (count + 1.6), 2.2 * rem(), spacing / 3.5);
      const flying = `${(count + 0.6) * thickness}px`;
      const earlier = places;
      places = new Map();
      pane.replaceChildren();
      pane.classList.toggle("stopped", isStopped);
      pane.setAttribute("aria-label", pegs.map((peg) => `${peg.name}: ${peg.text}`).join("; "));

      pegs.forEach((peg, position) => {
        const left = `${(position + 0.5) * spacing}px`;
        const name = element("span", "", peg.name);
        const rod = element("div", "peg", name);
        name.style.maxWidth = `${spacing}px`;
        Object.assign(rod.style, { left, height: `${(count + 0.5) * thickness}px` });
        pane.append(rod);

        peg.disks.forEach((size, height) => {
          const [from, to] = [earlier.get(size), { left, bottom: `${height * thickness}px` }];
          const disk = diskElement(size, count, spacing, thickness);
          Object.assign(disk.style, to);
          places.set(size, to);
          pane.append(disk);
          if (moment.duration > 0 && from && from.left !== left) {
            const path = [from, { ...from, bottom: flying }, { ...to, bottom: flying }, to];
            disk.style.zIndex = "1";
            disk.animate(path, { duration: moment.duration, easing: "ease-in-out" });
          }
        });
      });
    },
  };
}

/**
 * @param {number} size From 1 to `count`.
 * @param {number} count
 * @param {number} spacing Between pegs, in pixels.
 * @param {number} thickness In pixels.
 */
function diskElement(size, count, spacing, thickness) {
  const LEAST_FOR_A_NUMBER = 10;
  const disk = element("div", "disk", thickness >= LEAST_FOR_A_NUMBER ? String(size) : "");
  Object.assign(disk.style, {
    width: `${spacing * (0.2 + (0.72 * size) / count)}px`,
    height: `${thickness}px`,
    fontSize: `${Math.min(0.8 * thickness, 1.1 * rem())}px`,
    background: `hsl(${45 + ((size - 1) * 300) / Math.max(count, 4)}, 72%, 70%)`,
  });
  return disk;
}
