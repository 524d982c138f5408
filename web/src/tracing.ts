// Traces the program whenever it changes, and shows what came of that.

import { byId, element } from "player/page.js";
import type { Place } from "player/place.js";
import type { Transport } from "player/transport.js";
import type { Editor } from "./editor.ts";
import { readFields, revealField, writeFields } from "./fields.ts";
import { Interruption, type Machine } from "./machine.ts";
import type { Practice } from "./practice.ts";
import type { Job, Outline, Problem } from "./protocol.ts";
import { button, problemItem, prose } from "./report.ts";
import { MachineRun } from "./run.ts";
import type { Strides } from "./strides.ts";
import { say } from "./words.ts";

/** A line that is half typed is no mistake yet, so errors wait for a pause of so many milliseconds. */
const TYPING_PAUSE = 500;

interface Parts {
  machine: Machine;
  editor: Editor;
  transport: Transport;
  strides: Strides;
  practice: Practice;
}

/** Where to start: a place, and perhaps how many lines of its row have been passed. */
export type Start = Place & { passed?: number };

export class Tracing {
  #latest?: Job;
  #timer = 0;

  constructor(private readonly parts: Parts) {}

  async trace(job: Job, start: Start, isTyping: boolean) {
    const { machine } = this.parts;
    this.#latest = job;
    clearTimeout(this.#timer);
    if (machine.isBusy) machine.stop("superseded");
    document.body.ariaBusy = "true";
    try {
      const { problems, run: outline } = await machine.open(job);
      if (job !== this.#latest) return;
      if (!outline) {
        this.#timer = window.setTimeout(() => this.#show(problems), isTyping ? TYPING_PAUSE : 0);
        return;
      }
      const run = new MachineRun(machine, job, outline);
      await run.load(start.row);
      const place = start.passed === undefined ? start : await run.enter(start.row, start.passed);
      if (job === this.#latest) this.#show(problems, run, place);
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (error.why === "superseded") return;
      this.#show([]);
      const again = button("", say("page-again"), () => this.trace(job, start, false));
      byId("problems").append(element("li", "error", element("div", "", say(error.why)), again));
    }
  }

  #show(problems: Problem[], run?: MachineRun, place = this.parts.transport.place) {
    const { editor, transport, strides, practice } = this.parts;
    document.body.ariaBusy = "false";
    document.body.classList.toggle("stale", !run);
    byId("pictures").inert = !run;
    editor.showProblems(problems);
    if (run) editor.follow(run.outline);
    else editor.clearMarks();

    const item = (problem: Problem) => problemItem(problem, ...this.#actionsFor(problem, run));
    byId("problems").replaceChildren(...problems.map(item), ...this.#verdict(run?.outline.verdict));
    const refusals = run ? [] : problems.filter((problem) => !problem.place);
    byId("option-problems").replaceChildren(...refusals.map((problem) => problemItem(problem)));
    byId("prompt").hidden = typeof run?.outline.prompt !== "string";
    byId("printed").textContent = run?.outline.prompt ?? "";

    strides.run = run;
    practice.begin(run);
    transport.open(
      run ? Object.assign(run, { stride: strides.takeChosen.bind(strides) }) : null,
      place,
    );
  }

  #actionsFor({ code, severity, place }: Problem, run?: MachineRun) {
    const { editor } = this.parts;
    if (code === "full-width")
      return [button("primary", say("page-fix"), () => this.#mendPunctuation())];
    if (run && severity === "error") return [this.#buttonToEnd()];
    if (!place) return [];
    if (place.field === "call") return [button("", say("option-call"), () => revealField("call"))];
    return [button("", say("page-show-place"), () => editor.select(place.from, place.to))];
  }

  #verdict(verdict: Outline["verdict"] = null) {
    if (!verdict) return [];
    const words = element("div", "", ...prose(verdict.words));
    return [
      verdict.is_pass
        ? element("li", "pass", words)
        : element("li", "error", words, this.#buttonToEnd()),
    ];
  }

  #buttonToEnd() {
    const { transport } = this.parts;
    return button("to-end", say("page-go-to-end"), () =>
      transport.jumpTo(transport.run?.last ?? 0n, "leap"),
    );
  }

  async #mendPunctuation() {
    const { machine, editor } = this.parts;
    const fields = readFields();
    const texts = [editor.text, fields.get("call") ?? ""];
    const [code, call] = await Promise.all(texts.map((text) => machine.ask("mend", { text })));
    writeFields(fields.set("call", call));
    editor.replaceText(code);
  }
}
