// A pane that shows a picture of each row, such as the pegs, as large as it can.

/** @import { Picture, Replay, Row, View } from "player/replay.js" */
/** @import { Scene } from "player/scene.js" */
import { byId, rem } from "player/page.js";
import { stage } from "player/scene.js";

/** A scene that need not be drawn smaller than this is not given up for a more modest one. */
const FAIR_SCALE = 0.85;
const NOTHING = { width: 0, height: 0, shapes: [] };

/**
 * @param {string} id Of the pane, in the panel `${id}-panel`. That is hidden if no row has a picture.
 * @param {Replay} replay
 * @param {(row: Row) => Picture | undefined} pictureOf
 * @returns {View}
 */
export function pictureView(id, { rows }, pictureOf) {
  const pane = byId(id);
  const showScene = stage(pane);
  const pictures = [...new Set(rows.flatMap((row) => pictureOf(row) ?? []))];
  byId(`${id}-panel`).hidden = pictures.length === 0;
  let [choice, scale, room] = [0, 1, { width: 0, height: 0 }];
  const fit = (/** @type {number} */ most, /** @type {Scene} */ { width, height }) =>
    Math.min(most, room.width / (width || 1), room.height / (height || 1));

  return {
    layOut() {
      room = { width: pane.clientWidth, height: pane.clientHeight };
      const scales = (pictures[0]?.scenes ?? []).map((_, index) =>
        pictures.map(({ scenes }) => scenes[index]).reduce(fit, rem() / 10),
      );
      choice = scales.findIndex((each) => each >= Math.min(FAIR_SCALE, Math.max(...scales)));
      scale = scales[choice] ?? 1;
    },
    show({ ran, duration }) {
      const picture = pictureOf(ran);
      const scene = picture?.scenes[choice] ?? NOTHING;
      pane.setAttribute("aria-label", picture?.description ?? "");
      showScene(scene, fit(scale, scene), duration);
    },
  };
}

/**
 * @param {Replay} replay
 * @returns {View}
 */
export function pegsView(replay) {
  const { layOut, show } = pictureView("pegs", replay, (row) => row.pegs);
  return {
    layOut,
    show(moment) {
      byId("pegs").classList.toggle("stopped", moment.ran.pegs_stopped ?? false);
      show(moment);
    },
  };
}
