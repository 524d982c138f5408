// Every export of the command line, as a download.

import { byId, element } from "player/page.js";
import { Machine } from "./machine.ts";
import type { Job } from "./protocol.ts";
import { button, problemItem, tellOfInterruption } from "./report.ts";
import { say } from "./words.ts";

/** Each command's formats. */
export const FORMATS = {
  slides: ["pptx", "beamer", "svg", "html"],
  trace: ["html", "docx", "latex", "typst", "md", "text", "csv", "json"],
  tree: ["svg", "dot", "mermaid", "text"],
  check: ["text", "json"],
  stats: ["text", "json"],
  run: ["text"],
  disasm: ["text"],
};

export class Downloads {
  /** Of its own, so that a long export holds up no step, and its memory is given back. */
  #machine: Machine;

  constructor(module: WebAssembly.Module) {
    this.#machine = new Machine(module);
  }

  /** `job` gives the program and the options as they are at the time of a click. */
  fill(job: () => Job) {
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
    const file = /\.\w+$/.test(name) ? name : `${name}.c`;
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
    this.#machine.stop("superseded");
    const { problems, extension } = await this.#machine.ask("download", { job, command, format });
    this.#machine.stop("superseded");
    byId("download-problems").replaceChildren(...problems.map((problem) => problemItem(problem)));
    byId("download-problems").scrollIntoView({ block: "nearest" });
    if (extension)
      save(`${job.name.replace(/\.\w+$/, "")}-${command}.${extension}`, this.#machine.file);
  }
}

function save(name: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
