// Steps other than by a row, for which the machine has to be asked.

import { byId, isForPage } from "player/page.js";
import type { Direction, Transport } from "player/transport.js";
import type { Stride } from "./protocol.ts";
import { tellOfInterruption } from "./report.ts";
import type { MachineRun } from "./run.ts";

/** As in the terminal stepper. With Shift, each goes backwards. */
const KEYS: Partial<Record<string, Stride>> = { s: "line", n: "over", o: "out", c: "breakpoint" };

export class Strides {
  run?: MachineRun;
  #breakpoints: number[] = [];
  #menu = byId("stride") as HTMLSelectElement;
  /** Each trip starts where the one before it has ended. */
  #trips = Promise.resolve();

  constructor(private readonly transport: Transport) {
    // Or the arrow keys would go on choosing, and not step.
    this.#menu.addEventListener("change", () => this.#menu.blur());
    document.addEventListener("keydown", (event) => {
      const stride = KEYS[event.key?.toLowerCase()];
      if (!stride || !isForPage(event)) return;
      transport.isPlaying = false;
      this.#take(stride, event.shiftKey ? "backwards" : "forwards");
    });
  }

  /** Takes the stride that is chosen in the menu, unless that is a row. */
  takeChosen(direction: Direction): boolean {
    const stride = this.#menu.value as Stride;
    if (stride !== "row") this.#take(stride, direction);
    return stride !== "row";
  }

  /** Whoever sets a first breakpoint wants to go there. */
  setBreakpoints(lines: number[]) {
    if (lines.length > 0 && this.#breakpoints.length === 0) this.#menu.value = "breakpoint";
    if (lines.length === 0 && this.#menu.value === "breakpoint") this.#menu.value = "row";
    this.#breakpoints = lines;
  }

  #take(stride: Stride, direction: Direction) {
    const { transport, run } = this;
    this.#trips = this.#trips.then(async () => {
      const from = transport.place;
      if (!run || run !== this.run || (direction === "forwards" && transport.isAtEnd)) return;
      const to = await run.travel(from, stride, direction, this.#breakpoints).catch((error) => {
        tellOfInterruption(error);
        transport.isPlaying = false;
        return { row: from.row };
      });
      if (transport.place === from) transport.goTo(to, stride === "line" ? "step" : "none");
    });
  }
}
