// Every export of the command line, as a download.

import { byId, element } from "player/page.js";
import { Machine } from "./machine.ts";
import type { Job, Problem } from "./protocol.ts";
import { button, problemItem, tellOfInterruption } from "./report.ts";
import { say } from "./words.ts";

/**
 * Each command's formats. `lecture` is `slides --lecture`, and `growth` and `verdicts` are `stats`
 * and `check` with `--each`.
 */
const FORMATS = {
  slides: ["pptx", "beamer", "svg", "html"],
  lecture: ["pptx", "beamer", "svg"],
  trace: ["html", "docx", "latex", "typst", "md", "text", "csv", "json"],
  tree: ["svg", "pptx", "latex", "typst", "dot", "mermaid", "text"],
  stats: ["text", "json"],
  growth: ["svg", "text", "csv", "json"],
  check: ["text", "json"],
  verdicts: ["text", "json"],
  run: ["text"],
  disasm: ["text"],
};
/** One more than the machine takes, so that it refuses a larger file. */
const MOST_TEMPLATE_BYTES = (128 << 20) + 1;

export class Downloads {
  /** Of its own, so that a long export holds up no step, and its memory is given back. */
  #machine: Machine;
  readonly #picker = document.querySelector("[name=template]") as HTMLInputElement;

  constructor(module: WebAssembly.Module) {
    this.#machine = new Machine(module);
    const remover = byId("no-template");
    this.#picker.onchange = () => (remover.hidden = !this.#picker.value);
    remover.onclick = () => {
      [this.#picker.value, remover.hidden] = ["", true];
      this.#picker.focus();
    };
  }

  /**
   * `job` gives the program and the options as they are at the time of a click. The `extension` is
   * for a program whose name has none.
   */
  fill(job: () => Job, extension: string) {
    const row = (name: string, buttons: HTMLElement[]) => [
      element("dt", "", say(`download-${name}`)),
      element("dd", "row", ...buttons),
    ];
    const offer = (command: string, format: string) => {
      const key = command === "slides" && format === "html" ? "format-player" : `format-${format}`;
      const made = button("", say(key), () =>
        this.#make(job(), command, format).catch(tellOfInterruption),
      );
      made.value = `${command} ${format}`;
      return made;
    };
    const { name, code } = job();
    const file = /\.\w+$/.test(name) ? name : `${name}.${extension}`;
    byId("formats").replaceChildren(
      ...Object.entries(FORMATS).flatMap(([command, formats]) =>
        row(
          command,
          formats.map((it) => offer(command, it)),
        ),
      ),
      ...row("program", [button("", file, () => save(file, code))]),
    );
    byId("download-problems").replaceChildren();
  }

  async #make(job: Job, command: string, format: string) {
    const file = format === "pptx" ? this.#picker.files?.[0] : undefined;
    const template = await file
      ?.slice(0, MOST_TEMPLATE_BYTES)
      .arrayBuffer()
      .catch(() => undefined);
    // A browser will not read a file that has been saved again since it was chosen.
    if (file && !template) {
      const message = say("template-changed", { name: file.name });
      return report([{ severity: "error", code: "", message, hint: null, place: null }]);
    }
    this.#machine.stop("superseded");
    const request = { job, command, format };
    const { problems, extension } = await this.#machine.ask("download", request, template);
    this.#machine.stop("superseded");
    report(problems);
    if (extension)
      save(`${job.name.replace(/\.\w+$/, "")}-${command}.${extension}`, this.#machine.file);
  }
}

function report(problems: Problem[]) {
  byId("download-problems").replaceChildren(...problems.map((problem) => problemItem(problem)));
  if (problems.length > 0) byId("download-problems").scrollIntoView({ block: "nearest" });
}

function save(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
