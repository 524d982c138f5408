// The machine, in a Worker that can be ended at any time, so that no program freezes the page.

import { byId } from "player/page.js";
import { Busy } from "./toasts.ts";
import type { Answer, Job, Kind, Letter, Message, Request } from "./protocol.ts";

/** Why a request got no answer. All but the first are keys in `view/wording`. */
export class Interruption extends Error {
  constructor(readonly why: "superseded" | "page-stopped" | "page-too-deep" | "page-crashed") {
    super(why);
  }
}

const WORKER_ADDRESS = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

export async function compileMachine(): Promise<WebAssembly.Module> {
  const text = atob(byId("machine").textContent);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export class Machine {
  /** The bytes that came with the last answer. */
  file = new Uint8Array();
  #worker?: Worker;
  /** The job whose run the Worker holds. */
  #opened?: Job;
  /** In the order in which they will be answered. */
  #waiting: { resolve(json: string): void; reject(why: Interruption): void }[] = [];
  #busy = new Busy(() => this.stop("page-stopped"));

  constructor(private readonly module: WebAssembly.Module) {}

  get isBusy() {
    return this.#waiting.length > 0;
  }

  async ask<K extends Kind>(
    kind: K,
    request: Request<K>,
    template?: ArrayBuffer,
  ): Promise<Answer<K>> {
    this.#worker ??= this.#start();
    const letter: Letter = { json: JSON.stringify({ kind, ...request }), template };
    this.#worker.postMessage(letter, template ? [template] : []);
    this.#busy.begin();
    return JSON.parse(
      await new Promise((resolve, reject) => this.#waiting.push({ resolve, reject })),
    );
  }

  open(job: Job) {
    this.#opened = job;
    return this.ask("open", { job });
  }

  /** Asks about a job's run, which is made again if the Worker has been stopped since. */
  async askAbout<K extends Kind>(job: Job, kind: K, request: Request<K>): Promise<Answer<K>> {
    if (this.#opened !== job) await this.open(job);
    return this.ask(kind, request);
  }

  /** It also gives back all the memory. The next request starts another Worker. */
  stop(why: Interruption["why"]) {
    this.#worker?.terminate();
    this.#worker = this.#opened = undefined;
    this.#busy.end();
    for (const { reject } of this.#waiting.splice(0)) reject(new Interruption(why));
  }

  #start() {
    const worker = new Worker(WORKER_ADDRESS);
    worker.postMessage(this.module);
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = () => worker === this.#worker && this.stop("page-crashed");
    return worker;
  }

  #hear(message: Message) {
    if (message.is === "progress") return this.#busy.reach(message.row);
    if (message.is === "crash")
      return this.stop(message.isOverflow ? "page-too-deep" : "page-crashed");
    this.file = message.file;
    this.#waiting.shift()?.resolve(message.json);
    if (!this.isBusy) this.#busy.end();
  }
}
