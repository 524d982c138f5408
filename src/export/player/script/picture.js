// A pane that shows a picture of each row, such as the pegs, as large as it can.

/** @import { Row, View } from "player/replay.js" */
/** @import { Scene } from "player/scene.js" */
import { byId, rem } from "player/page.js";
import { lastRun, picture, replay } from "player/replay.js";
import { stage } from "player/scene.js";

/** A scene that need not be drawn smaller than this is not given up for a more modest one. */
const FAIR_SCALE = 0.85;

/**
 * @param {string} id Of the pane, in the panel `${id}-panel`. That is hidden if no row has a picture.
 * @param {(row: Row) => number | undefined} pictureOf
 * @returns {View}
 */
export function pictureView(id, pictureOf) {
  const pane = byId(id);
  const showScene = stage(pane);
  const positions = new Set(replay.rows.flatMap((row) => pictureOf(row) ?? []));
  const pictures = [...positions].map(picture);
  byId(`${id}-panel`).hidden = pictures.length === 0;
  let [choice, scale] = [0, 1];

  return {
    layOut() {
      const fit = (/** @type {number} */ most, /** @type {Scene} */ { width, height }) =>
        Math.min(most, pane.clientWidth / width, pane.clientHeight / height);
      const scales = (pictures[0]?.scenes ?? []).map((_, index) =>
        pictures.map(({ scenes }) => scenes[index]).reduce(fit, rem() / 14),
      );
      choice = scales.findIndex((each) => each >= Math.min(FAIR_SCALE, Math.max(...scales)));
      scale = scales[choice];
    },
    show(moment) {
      const position = pictureOf(replay.rows[lastRun(moment)]);
      const shown = position === undefined ? null : picture(position);
      pane.setAttribute("aria-label", shown?.description ?? "");
      showScene(shown?.scenes[choice] ?? { width: 0, height: 0, shapes: [] }, scale, moment.duration);
    },
  };
}

/** @returns {View} */
export function pegsView() {
  const { layOut, show } = pictureView("pegs", (row) => row.pegs);
  return {
    layOut,
    show(moment) {
      byId("pegs").classList.toggle("stopped", replay.rows[lastRun(moment)].pegs_stopped ?? false);
      show(moment);
    },
  };
}
