// Where in a run the viewer is, and the ways of going elsewhere. It knows nothing of the page.

/** @import { Place } from "player/place.js" */
/** @import { Replay } from "player/replay.js" */
import { indexOf } from "player/replay.js";

/**
 * Where the rows come from: the page itself, or the playground's machine.
 * @typedef {object} Run
 * @property {bigint} first
 * @property {bigint} last
 * @property {(row: bigint) => Replay | Promise<unknown>} pageAt The rows around one, with the one
 *   before it. If they are not at hand, a promise of a time to ask again.
 * @property {(row: bigint) => boolean} [hasValueQuestion]
 * @property {(direction: Direction) => boolean} [stride] Takes a step of its own kind, if it has one.
 *
 * @typedef {"forwards" | "backwards"} Direction
 * @typedef {"none" | "step" | "leap"} Motion In a step things are seen to move. A leap can be undone.
 */

export const SPEEDS = [0.5, 1, 2, 4, 8];
/** Milliseconds at speed 1. */
const ROW_TIME = 1400;

export class Transport {
  /** @type {?Run} */
  run = null;
  /** @type {?Replay} The rows around the place. */
  replay = null;
  /** @type {Place} */
  place = { row: 0n };
  isPredicting = false;
  isPlaying = false;
  speed = 1;
  /** Ahead of the place, while its rows are being fetched. */
  #wanted = this.place;
  #timer = 0;
  #onChange;

  /** @param {(motion: Motion) => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isAtStart() {
    return !this.run || this.place.row === this.run.first;
  }

  get isAtEnd() {
    const { row, asking, part } = this.place;
    return !this.run || (row === this.run.last && !asking && !part);
  }

  /**
   * @param {?Run} run
   * @param {Place} place
   */
  open(run, place) {
    [this.run, this.isPlaying, this.#wanted] = [run, false, place];
    if (run) this.goTo(place, "none");
    else this.#changed("none");
  }

  /**
   * @param {Place} place Or the nearest that there is.
   * @param {Motion} motion
   */
  goTo(place, motion) {
    if (!this.run) return;
    const { first, last } = this.run;
    const row = place.row < first ? first : place.row > last ? last : place.row;
    const wanted = (this.#wanted = row === place.row ? place : { row });
    const page = this.run.pageAt(row);
    if (page instanceof Promise) {
      page.then(
        () => this.#wanted === wanted && this.goTo(wanted, motion),
        () => (this.#wanted = this.place),
      );
      return;
    }
    const index = indexOf(page, row);
    const next = BigInt(page.rows[index].number);
    if (next !== row) {
      // A step crosses the rows that are left out.
      const before = BigInt(page.rows[index - 1].number);
      const goesOn = motion === "step" ? row > this.place.row : next - row <= row - before;
      this.goTo({ row: goesOn ? next : before }, motion === "step" ? "none" : motion);
      return;
    }
    this.replay = page;
    this.place = this.#wanted = { ...wanted, asking: this.#questionAt(wanted, page) };
    this.#changed(motion);
  }

  /**
   * @param {bigint} row
   * @param {Motion} [motion]
   */
  jumpTo(row, motion) {
    const isNext = row - this.place.row === 1n || this.place.row - row === 1n;
    this.isPlaying = false;
    this.goTo({ row }, motion ?? (isNext ? "step" : "none"));
  }

  forward() {
    this.isPlaying = false;
    this.#advance();
  }

  back() {
    this.isPlaying = false;
    if (!this.run?.stride?.("backwards")) this.jumpTo(this.#wanted.row - 1n);
  }

  togglePlay() {
    this.isPlaying = !this.isPlaying;
    if (!this.isPlaying) this.#changed("none");
    else if (this.isAtEnd) this.goTo({ row: 0n }, "none");
    else this.#advance();
  }

  togglePredicting() {
    this.isPredicting = !this.isPredicting;
    this.goTo({ ...this.#wanted, asking: undefined }, "none");
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.speed = speed;
    this.#changed("none");
  }

  #advance() {
    const { row, asking, part } = this.#wanted;
    if (asking) this.goTo({ row, asking: asking === "frame" ? "value" : undefined }, "step");
    else if (this.isAtEnd) this.#changed("none");
    else if (this.run?.stride?.("forwards")) return;
    else this.goTo(part ? { row } : { row: row + 1n, asking: "frame" }, "step");
  }

  /**
   * The first that there is, from the one that is wanted on.
   * @param {Place} place
   * @param {Replay} page
   */
  #questionAt({ row, asking }, page) {
    if (!asking || !this.isPredicting) return undefined;
    const index = indexOf(page, row);
    const [before, here] = [page.rows[index - 1], page.rows[index]];
    const isPushed = before?.number === String(row - 1n) && here.level > before.level;
    if (asking === "frame" && isPushed) return "frame";
    return this.run?.hasValueQuestion?.(row) ? "value" : undefined;
  }

  /** @param {Motion} motion */
  #changed(motion) {
    this.isPlaying &&= !this.isAtEnd;
    clearTimeout(this.#timer);
    if (this.isPlaying) {
      const playOn = () => this.isPlaying && this.#advance();
      this.#timer = window.setTimeout(playOn, ROW_TIME / this.speed);
    }
    this.#onChange(motion);
  }
}
