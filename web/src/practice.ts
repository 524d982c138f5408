// Practice: the student types the next frame, or the value that is returned, and is marked.

import { byId, element } from "player/page.js";
import type { View } from "player/replay.js";
import type { Transport } from "player/transport.js";
import { asCode } from "./fields.ts";
import { isRight } from "./answers.ts";
import type { Blank } from "./protocol.ts";
import type { MachineRun } from "./run.ts";
import { say } from "./words.ts";

export class Practice {
  #run?: MachineRun;
  #form = byId("practice");
  #blanks: { field: HTMLInputElement; answer: string }[] = [];
  /** The question on show, and each that has been tried, with whether the first try was right. */
  #asked = "";
  #tries = new Map<string, boolean>();
  /** The place that a right answer has led to, where the praise stays on show. */
  #earned?: Transport["place"];

  constructor(private readonly transport: Transport) {
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#check();
    });
  }

  begin(run?: MachineRun) {
    [this.#run, this.#asked, this.#tries] = [run, "", new Map()];
    if (!run) this.#form.hidden = true;
  }

  readonly view: View = {
    show: ({ asking }) => {
      const { place } = this.transport;
      const asked = asking ? `${place.row} ${asking}` : "";
      this.#form.hidden = !asking && place !== this.#earned;
      this.#form.classList.toggle("asking", !!asking);
      if (asked !== this.#asked && asking) this.#ask(place.row, asking);
      this.#asked = asked;
    },
  };

  #ask(row: bigint, asking: string) {
    const { frame, value } = this.#run?.questionsAt(row) ?? {};
    this.#blanks = [];
    const parts: (Node | string)[] = [];
    if (asking === "frame" && frame) {
      const values = frame.parameters.flatMap((it, at) => [at > 0 ? "," : "", this.#blank(it)]);
      const address = { name: say("column-return"), answer: frame.returns_to, is_given: false };
      parts.push(element("code", "", `${frame.function}(`, ...values, ")"));
      parts.push(element("span", "", say("practice-returns-to"), this.#blank(address, "?")));
    } else if (value) {
      parts.push(
        element("code", "", value.name),
        element("span", "", say("practice-returns"), this.#blank(value, "?")),
      );
    }
    byId("blanks").replaceChildren(...parts);
    this.#tell("", "");
    this.#blanks[0]?.field.focus();
  }

  #blank({ name, answer, is_given: isGiven }: Blank, placeholder = name) {
    if (isGiven) return answer;
    const field = Object.assign(asCode(element("input", "")), { placeholder, ariaLabel: name });
    // As wide as a long answer needs, but without telling how many digits a short one has.
    field.style.setProperty("--characters", String(Math.max(placeholder.length, answer.length, 3)));
    field.oninput = () => (field.ariaInvalid = null);
    this.#blanks.push({ field, answer });
    return field;
  }

  #check() {
    const empty = this.#blanks.find(({ field }) => field.value.trim() === "");
    if (empty) return empty.field.focus();
    for (const { field, answer } of this.#blanks)
      field.ariaInvalid = String(!isRight(field.value, answer));
    const wrong = this.#blanks.find(({ field }) => field.ariaInvalid === "true");
    if (!this.#tries.has(this.#asked)) this.#tries.set(this.#asked, !wrong);
    if (wrong) {
      wrong.field.focus();
      wrong.field.select();
      return this.#tell("wrong", say("practice-wrong"));
    }
    this.transport.forward();
    this.#earned = this.transport.place;
    this.#form.hidden = false;
    const right = [...this.#tries.values()].filter(Boolean).length;
    this.#tell("right", say("practice-right", { right, asked: this.#tries.size }));
    if (!this.transport.place.asking) byId("next").focus();
  }

  #tell(className: string, words: string) {
    Object.assign(byId("mark"), { className, textContent: words });
  }
}
