// What floats above the page: the progress of long work, and a notice.

import { byId } from "player/page.js";
import { say } from "./words.ts";

/** Work that takes fewer milliseconds is not worth a mention. */
const PATIENCE = 300;

export class Busy {
  #timer?: number;
  #isShown = false;

  constructor(private readonly onStop: () => void) {}

  begin() {
    this.#timer ??= window.setTimeout(() => {
      this.#isShown = true;
      this.reach();
      byId("stop").onclick = this.onStop;
      raise("busy");
    }, PATIENCE);
  }

  reach(row?: string) {
    if (!this.#isShown) return;
    byId("progress").textContent = row ? say("progress", { row }) : say("progress-plain");
  }

  end() {
    clearTimeout(this.#timer);
    if (this.#isShown) byId("busy").hidden = true;
    [this.#timer, this.#isShown] = [undefined, false];
  }
}

export function notify(words: string) {
  byId("notice-text").textContent = words;
  raise("notice");
}

export function dismissNotice() {
  byId("notice").hidden = true;
}

/** Outside an open dialog, nothing can be clicked. */
function raise(id: string) {
  (document.querySelector("dialog[open]") ?? document.body).append(byId("toasts"));
  byId(id).hidden = false;
}

byId("dismiss").onclick = dismissNotice;
document.addEventListener("close", () => document.body.append(byId("toasts")), { capture: true });
