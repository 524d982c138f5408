// Errors, warnings and notes, with buttons for the options that they name.

import { element, quoting } from "player/page.js";
import { fillField, isField, revealField } from "./fields.ts";
import { Interruption } from "./machine.ts";
import type { Problem } from "./protocol.ts";
import { notify } from "./toasts.ts";
import { say } from "./words.ts";

export function button(className: string, words: string, action: () => void) {
  return Object.assign(element("button", className, words), { type: "button", onclick: action });
}

/** A flag in the machine's words. Its value is in quotes, unless it is one word for one of these. */
const FLAG =
  /(INPUT|--(?:call|arg) (?:"(?:[^"\\]|\\.)*"|'[^']*')|--(?:every|hide|depth|rows) (?:loop|move|\d+(?:\.\.\d+)?)|--[a-z]+(?:-[a-z]+)*)/;

/** The machine's words, with a button in place of each flag that they name. */
export function prose(text: string): (Node | string)[] {
  const withButtons = (piece: string) =>
    piece.split(FLAG).map((part, index) => (index % 2 ? flagButton(part) : part));
  return quoting(text).flatMap<Node | string>((it) =>
    typeof it === "string" ? withButtons(it) : it,
  );
}

/** It fills in the value that is suggested, or else leads to the field. */
function flagButton(flag: string) {
  const [, name, written] = /^(?:--)?(\S+) ?(.*)$/s.exec(flag) ?? [];
  const field = name.toLowerCase();
  if (!isField(field)) return flag;
  const label = say(`option-${field}`);
  if (!written) return button("link", label, () => revealField(field));
  const value = written.replace(/^(["'])(.*)\1$/s, "$2").replaceAll('\\"', '"');
  const made = button("link", `${label}: `, () => fillField(field, value));
  made.append(element("code", "", value));
  return made;
}

export function explanation({ message, hint, place }: Problem) {
  const more = [place?.label, hint].flatMap((it) => (it ? element("small", "", ...prose(it)) : []));
  return [element("span", "message", ...prose(message)), ...more];
}

export function problemItem(problem: Problem, ...actions: HTMLElement[]) {
  const severity = element("span", "unseen", say(problem.severity));
  return element(
    "li",
    problem.severity,
    element("div", "", severity, ...explanation(problem)),
    ...actions,
  );
}

/** For a `catch`. Work that newer work has replaced is not worth a word. */
export function tellOfInterruption(error: unknown) {
  if (!(error instanceof Interruption)) throw error;
  if (error.why !== "superseded") notify(say(error.why));
}
