// Gives each panel room in proportion to what it will have to hold.

import { byId, clamp } from "player/page.js";
import { mostInAnyRow, picture, replay } from "player/replay.js";
import { FRAME_WIDTH } from "player/stack.js";
import { LEVELS } from "player/tree.js";

export function shareRoom() {
  const frames = mostInAnyRow((row) => row.stack.length);
  const { pegs } = replay.rows.find((row) => row.pegs !== undefined) ?? {};
  const hasPegs = pegs !== undefined;
  const pegsHeight = hasPegs ? picture(pegs).scenes[0].height : 0;
  const hasData = replay.rows.some((row) => row.data !== undefined);
  const isChain = replay.calls.length <= LEVELS + 1;

  // The stack lies above the tree, unless one of them is slender enough to stand beside the other.
  if (replay.calls.length === 1) {
    // All happens in `main`.
    byId("tree-panel").hidden = true;
    setSize("state", "--share", hasPegs ? 6 : 3);
    setSize("data-panel", "--share", 7);
  } else if (!hasPegs && !hasData && (isChain || FRAME_WIDTH < 16)) {
    byId("pictures").classList.add("side-by-side");
    const share = clamp(0.25, FRAME_WIDTH / (isChain ? 20 : 42), 0.62);
    setSize("text", "--width", isChain && FRAME_WIDTH < 16 ? 55 : 38);
    setSize("state", "--share", 100 * share);
    setSize("tree-panel", "--share", 100 * (1 - share));
  } else {
    setSize("state", "--share", Math.max(frames + 2, hasPegs ? 6 : 0));
    setSize("data-panel", "--share", 6);
    setSize("tree-panel", "--share", Math.min(LEVELS, 10) * (hasPegs ? 1.1 : 1.4) + 1);
  }
  // On a phone, a tall stack above tall pegs would push the listing off the screen.
  byId("state").classList.toggle("paired", hasPegs && frames > 4 && FRAME_WIDTH < 16);
  const linesInFrame = Math.ceil(FRAME_WIDTH / 30);
  setSize("stack-panel", "--phone-height", clamp(7, 4 + frames * (1 + linesInFrame), 22));
  setSize("pegs-panel", "--phone-height", clamp(7, 4.5 + pegsHeight / 28, 13));
  setSize("tree-panel", "--phone-height", clamp(8, 2 + 2.8 * LEVELS, 20));
}

/**
 * @param {string} id
 * @param {string} property
 * @param {number} size
 */
function setSize(id, property, size) {
  byId(id).style.setProperty(property, String(size));
}
