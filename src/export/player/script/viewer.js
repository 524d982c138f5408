// The panels and controls of `viewer.html`, kept in step with a transport.

/** @import { Replay, View } from "player/replay.js" */
/** @import { Motion } from "player/transport.js" */
import { controls } from "player/controls.js";
import { byId } from "player/page.js";
import { shareRoom, tabs } from "player/panels.js";
import { pegsView, pictureView } from "player/picture.js";
import { indexOf } from "player/replay.js";
import { withoutAnswers } from "player/secrets.js";
import { stackView } from "player/stack.js";
import { tableView } from "player/table.js";
import { captionView, outputView } from "player/text.js";
import { Transport } from "player/transport.js";
import { treeView } from "player/tree.js";

/** Milliseconds at speed 1. */
const MOVE_TIME = 650;
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {object} host What the player and the playground each do in their own way.
 * @param {(replay: Replay) => View[]} host.ownViews Among them, that of the program's text.
 * @param {(motion: Motion) => void} host.onMove
 */
export function viewer({ ownViews, onMove }) {
  const transport = new Transport(onChange);
  const showControls = controls(transport);
  const showTabs = tabs(layOut);
  /** @type {?Replay} */
  let shown = null;
  /** @type {View[]} */
  let views = [];

  /** @param {Motion} motion */
  function onChange(motion) {
    showControls();
    const { run, replay } = transport;
    if (!run || !replay) return;
    if (replay === shown) {
      show(motion === "step" && !prefersStill.matches ? MOVE_TIME / transport.speed : 0);
    } else {
      [shown, views] = [replay, viewsOf(replay)];
      layOut();
    }
    onMove(motion);
  }

  /** @param {Replay} replay */
  function viewsOf(replay) {
    const leapTo = (/** @type {number} */ index) =>
      transport.jumpTo(BigInt(replay.rows[index].number), "leap");
    return [
      ...ownViews(replay),
      captionView(),
      outputView(replay),
      stackView(replay),
      pictureView("data", replay, (row) => row.data),
      pegsView(replay),
      treeView(replay, leapTo),
      tableView(replay, leapTo),
    ];
  }

  /** @param {number} duration */
  function show(duration) {
    const { place, isPredicting } = transport;
    if (!shown) return;
    const index = indexOf(shown, place.row);
    const reached = place.part?.row ?? shown.rows[index];
    const row = isPredicting ? withoutAnswers(reached, place.asking) : reached;
    const ran = place.asking === "frame" ? shown.rows[index - 1] : row;
    const moment = { index, row, ran, asking: place.asking, isPredicting, duration };
    for (const view of views) view.show(moment);
  }

  function layOut() {
    showTabs();
    if (shown) shareRoom(shown);
    for (const view of views) view.layOut?.();
    show(0);
  }

  new ResizeObserver(layOut).observe(byId("text").parentElement ?? document.body);
  return transport;
}
