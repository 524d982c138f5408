// The program that is open, where it came from, and how it is kept.

import { byId } from "player/page.js";
import { allDrafts, type Draft, saveDraft } from "./drafts.ts";
import type { Editor } from "./editor.ts";
import { INPUTS } from "./examples.ts";
import { readFields, writeFields } from "./fields.ts";
import type { Fields } from "./link.ts";
import type { Example } from "./protocol.ts";
import { notify } from "./toasts.ts";
import { say } from "./words.ts";

const [FIRST_EXAMPLE, UNNAMED] = ["hanoi", "program"];

export class Program {
  /** Where it is saved, once the user has made it their own. */
  draft?: Draft;
  #name = UNNAMED;
  #hasWarned = false;

  constructor(
    private readonly editor: Editor,
    private readonly examples: Example[],
  ) {}

  /** With its text, whether or not it is an example. */
  fields(): Fields {
    return new Map([["name", this.#name], ...readFields(), ["code", this.editor.text]]);
  }

  /** As a link has it: an example that is unchanged goes by its name. */
  linkFields(): Fields {
    if (this.#example(this.#name)?.text !== this.editor.text) return this.fields();
    return new Map([["example", this.#name], ["input", ""], ...readFields()]);
  }

  /** From a link that may name no program. Then it is the latest draft, or else the first example. */
  load(link: Fields, draft?: Draft) {
    const wanted = link.get("example");
    let example = this.#example(wanted);
    if (wanted !== undefined && !example)
      notify(say("link-no-example", { name: wanted.slice(0, 40) }));
    if (!draft && !example && !link.has("code")) {
      draft = link.has("embed") ? undefined : allDrafts()[0];
      example = draft ? undefined : this.#example(FIRST_EXAMPLE);
    }
    const { name, text } = example ?? { name: UNNAMED, text: "" };
    const usual = Object.entries({ name, code: text, input: INPUTS.get(name) ?? "" });
    const fields = new Map([...usual, ...(draft?.fields ?? []), ...link]);

    [this.draft, this.#name] = [draft, fields.get("name") || UNNAMED];
    byId("title").textContent = this.#name;
    document.title = `${this.#name} · framestep`;
    this.editor.load(fields.get("code") ?? "");
    writeFields(fields);
  }

  save() {
    const draft = saveDraft(this.fields(), this.draft);
    if (!draft && !this.#hasWarned) notify(say("page-cannot-save"));
    [this.draft, this.#hasWarned] = [draft, !draft];
  }

  #example(name?: string) {
    return this.examples.find((example) => example.name === name);
  }
}
