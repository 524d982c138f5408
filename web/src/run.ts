// A run that the machine holds, as the viewer's transport needs it: a page of rows at a time.

import type { Place } from "player/place.js";
import { type Replay, unpack } from "player/replay.js";
import type { Direction } from "player/transport.js";
import type { Machine } from "./machine.ts";
import type { Job, Outline, Questions, Stop, Stride } from "./protocol.ts";

const MOST_PAGES = 4;
/** This many rows from the edge of a page, the next one is fetched. */
const LOOK_AHEAD = 10n;

interface Page {
  replay: Replay;
  questions: Questions[];
}

export class MachineRun {
  readonly first = 1n;
  readonly last: bigint;
  /** The one that was used last comes first. */
  #pages: Page[] = [];
  #fetching?: Promise<unknown>;

  constructor(
    private readonly machine: Machine,
    private readonly job: Job,
    readonly outline: Outline,
  ) {
    this.last = BigInt(outline.rows);
  }

  /** One page is fetched at a time, so a slider that is dragged leaves no queue behind it. */
  pageAt(row: bigint): Replay | Promise<unknown> {
    const page = this.#find(row);
    if (!page) return this.#fetch(row);
    this.#pages = [page, ...this.#pages.filter((other) => other !== page)];
    const near = [row + LOOK_AHEAD, row - LOOK_AHEAD];
    const missing = near.find((it) => it >= this.first && it <= this.last && !this.#find(it));
    if (missing) this.#fetch(missing).catch(() => {});
    return page.replay;
  }

  /** Waits until the page of a row, or of the nearest that there is, is at hand. */
  async load(row: bigint) {
    const nearest = row < this.first ? this.first : row > this.last ? this.last : row;
    while (!this.#find(nearest)) await this.#fetch(nearest);
  }

  /** About the push that starts a row, and the return that ends it. */
  questionsAt(row: bigint): Questions {
    const page = this.#find(row);
    const at = (number: bigint) => page?.questions[Number(number - page.replay.first)];
    return { frame: at(row - 1n)?.frame ?? null, value: at(row)?.value ?? null };
  }

  hasValueQuestion(row: bigint) {
    return this.questionsAt(row).value !== null;
  }

  /** A place before the end of a row must be where the last trip led. */
  async travel(from: Place, stride: Stride, direction: Direction, breakpoints: number[]) {
    const request = {
      from: from.part ? undefined : String(from.row),
      stride,
      direction,
      breakpoints,
    };
    return this.#placeOf(await this.machine.askAbout(this.job, "stride", request));
  }

  /** The place where a row has passed so many lines. */
  async enter(row: bigint, passed: number) {
    if (row < this.first || row > this.last) return { row };
    return this.#placeOf(
      await this.machine.askAbout(this.job, "enter", { row: String(row), passed }),
    );
  }

  async #placeOf(stop: Stop): Promise<Place> {
    const row = BigInt(stop.row);
    await this.load(row);
    return stop.replay
      ? { row, part: { passed: stop.passed, row: unpack(stop.replay).rows[0] } }
      : { row };
  }

  /** A page's first row is only there to come before its second. */
  #find(row: bigint) {
    const holds = ({ replay: { first, last } }: Page) =>
      row <= last && (row > first || first === this.first);
    return this.#pages.find(holds);
  }

  #fetch(row: bigint) {
    return (this.#fetching ??= this.machine
      .askAbout(this.job, "page", { row: String(row) })
      .then(({ replay, questions }) => {
        this.#pages = [{ replay: unpack(replay), questions }, ...this.#pages].slice(0, MOST_PAGES);
      })
      .finally(() => (this.#fetching = undefined)));
  }
}
