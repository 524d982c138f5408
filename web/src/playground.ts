// Ties the parts together: an edit leads to a trace, a step to an address, an address to a program.

import { byId, preference } from "player/page.js";
import { placeFields, placeIn, setAddress } from "player/place.js";
import { viewer } from "player/viewer.js";
import { type Draft, readDraft } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { isField, readFields, writeFields } from "./fields.ts";
import { BadLink, type Fields, plainLink, readLink } from "./link.ts";
import type { Machine } from "./machine.ts";
import { Practice } from "./practice.ts";
import { Program } from "./program.ts";
import type { Example, Job } from "./protocol.ts";
import { addressOf } from "./share.ts";
import { Strides } from "./strides.ts";
import { dismissNotice, notify } from "./toasts.ts";
import { type Start, Tracing } from "./tracing.ts";
import { language, say, setLanguage } from "./words.ts";

/** The fields of a link that are about the page, and those that have no control of their own. */
const PAGE_FIELDS = ["lang", "embed"];
const OTHER_FIELDS = ["example", "name", "code", "row", "passed", "predict", "ask", "draft"];
/** A longer program is left out of the address, and is only in its draft. */
const LONGEST_ADDRESS = 200_000;

export class Playground {
  readonly #editor = new Editor({
    onEdit: () => this.changed({ isOwn: true, isTyping: true }),
    onBreakpoints: (lines) => this.#strides.setBreakpoints(lines),
  });
  readonly #transport = viewer({
    ownViews: () => [this.#editor.runView, this.#practice.view],
    onMove: (motion) => this.#writeAddress(motion === "leap"),
  });
  readonly #strides: Strides = new Strides(this.#transport);
  readonly #practice: Practice = new Practice(this.#transport);
  readonly #tracing: Tracing;
  readonly #program: Program;
  #pageFields: Fields = new Map();

  constructor(machine: Machine, examples: Example[]) {
    this.#program = new Program(this.#editor, examples);
    this.#tracing = new Tracing({
      machine,
      editor: this.#editor,
      transport: this.#transport,
      strides: this.#strides,
      practice: this.#practice,
    });
  }

  job(): Job {
    return { ...Object.fromEntries(this.#program.fields()), lang: language() };
  }

  /** For a file of the program, if its name has none. */
  get extension(): string {
    return this.#editor.dialect ?? "c";
  }

  /** The program and the moment. */
  link(): Fields {
    return new Map([...this.#program.linkFields(), ...placeFields(this.#transport)]);
  }

  /** An example becomes the user's own when its text is edited. Other changes save only a draft. */
  changed({ isOwn = false, isTyping = false, row = this.#transport.place.row }) {
    if ((isOwn || this.#program.draft) && !this.#pageFields.has("embed")) this.#program.save();
    this.#writeAddress(false);
    void this.#tracing.trace(this.job(), { row }, isTyping);
  }

  /** Back leads to the program that was open before. */
  open(fields: Fields, { draft, isOwn }: { draft?: Draft; isOwn?: boolean } = {}) {
    dismissNotice();
    this.#program.load(fields, draft);
    if (isOwn) this.#program.save();
    this.#begin({ row: 1n });
    this.#writeAddress(true);
  }

  /** Adds a line to the input, or else ends it, and goes on from where the program waited. */
  giveInput(line?: string) {
    const fields = readFields();
    const earlier = fields.get("input")?.replace(/\n?$/, "\n") ?? "";
    // An empty line is one only if it is ended.
    writeFields(
      line === undefined ? fields.set("eof", "") : fields.set("input", earlier + (line || "\n")),
    );
    this.changed({ row: this.#transport.run?.last });
  }

  switchLanguage() {
    const other = language() === "en" ? "zh" : "en";
    preference("lang", other);
    this.#pageFields.delete("lang");
    setLanguage(other);
    void this.#tracing.trace(this.job(), startIn(this.link()), false);
  }

  async followAddress({ isReload = false } = {}) {
    dismissNotice();
    const { state } = history;
    const link = await readLink(location.hash.slice(1)).catch((error): Fields => {
      if (!(error instanceof BadLink)) throw error;
      notify(say(error.message));
      return new Map();
    });
    this.#pageFields = new Map([...link].filter(([name]) => PAGE_FIELDS.includes(name)));
    document.body.classList.toggle("embed", link.has("embed"));
    setLanguage(link.get("lang") ?? language());
    const isKnown = (name: string) =>
      isField(name, link.get(name)) || [...PAGE_FIELDS, ...OTHER_FIELDS].includes(name);
    const unknown = [...link.keys()].filter((name) => !isKnown(name));
    if (unknown.length > 0) notify(say("link-unknown", { names: unknown.join(", ").slice(0, 80) }));

    // The address lags behind the text, so a draft is the better witness of what was typed last.
    // Chromium may lose the state when it reloads a file. An address that was copied keeps its text.
    const draft = readDraft(isReload ? link.get("draft") : state?.draft);
    this.#program.load(draft ? new Map() : link, draft);
    this.#transport.isPredicting = link.has("predict");
    this.#begin(startIn(link));
  }

  #begin(start: Start) {
    this.#transport.open(null, start);
    void this.#tracing.trace(this.job(), start, false);
  }

  #writeAddress(isNewEntry: boolean) {
    const link = this.link();
    if ((link.get("code") ?? "").length > LONGEST_ADDRESS) link.delete("code");
    const draft = this.#program.draft?.id;
    if (draft) link.set("draft", draft);
    const fragment = plainLink(new Map([...link, ...this.#pageFields]));
    setAddress(fragment, isNewEntry, { draft });
    (byId("full-page") as HTMLAnchorElement).href = addressOf(
      fragment.replace(/&embed\b[^&]*/, ""),
    );
  }
}

function startIn(link: Fields): Start {
  const passed = link.get("passed") ?? "";
  return { ...placeIn(link), passed: /^\d{1,15}$/.test(passed) ? Number(passed) : undefined };
}
