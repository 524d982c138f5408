// What the page and the machine say to each other. `src/web` has the same types in Rust.

import type { PackedReplay } from "player/replay.js";
import type { Direction } from "player/transport.js";

/** A program and its options, by the names of the fields in a link. */
export type Job = Record<string, string>;
export type Stride = "row" | "line" | "over" | "out" | "breakpoint";

/** Each kind of request, with its answer. A count of rows is text, as it may be over 2^53. */
interface Exchanges {
  start: [object, { examples: Example[]; palette: Color[] }];
  mend: [{ text: string }, string];
  download: [{ job: Job; command: string; format: string }, Report & { extension?: string }];
  open: [{ job: Job }, Report & { run?: Outline }];
  page: [{ row: string }, { replay: PackedReplay; questions: Questions[] }];
  stride: [{ from?: string; stride: Stride; direction: Direction; breakpoints: number[] }, Stop];
  enter: [{ row: string; passed: number }, Stop];
}
export type Kind = keyof Exchanges;
export type Request<K extends Kind> = Exchanges[K][0];
export type Answer<K extends Kind> = Exchanges[K][1];

/** To the Worker: a request, and for a download perhaps a PowerPoint template. */
export interface Letter {
  json: string;
  template?: ArrayBuffer;
}

/** From the Worker. */
export type Message =
  | { is: "progress"; row?: string }
  | { is: "answer"; json: string; file: Uint8Array<ArrayBuffer> }
  | { is: "crash"; isOverflow: boolean };

export interface Example {
  name: string;
  text: string;
  summary: { en: string; zh: string };
}

export interface Color {
  name: string;
  rgb: string;
  dark: string;
}

interface Report {
  problems: Problem[];
}

export interface Problem {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  hint: string | null;
  place: { field: "code" | "call"; from: number; to: number; label: string | null } | null;
}

/** What is known of a run once it has been followed to its end. */
export interface Outline {
  rows: string;
  /** The number that the trace gives each line, if that is not the editor's. */
  labels: string[] | null;
  /** The program's language, unless that is C or C++. */
  dialect: "java" | null;
  /** If it waits for input, what it printed last. */
  prompt: string | null;
  verdict: { is_pass: boolean; words: string } | null;
}

/** Before the end of its row, it has that row so far. */
export type Stop = { row: string } & ({ passed: number; replay: PackedReplay } | { replay: null });

/** About the end of a row. */
export interface Questions {
  frame: { function: string; parameters: Blank[]; returns_to: string } | null;
  value: Blank | null;
}

export interface Blank {
  name: string;
  answer: string;
  is_given: boolean;
}
