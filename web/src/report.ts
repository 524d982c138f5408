// Errors, warnings and notes, and the referee's verdict.

import { element, quoting } from "player/page.js";
import { isField, revealField } from "./fields.ts";
import { Interruption } from "./machine.ts";
import type { Problem } from "./protocol.ts";
import { notify } from "./toasts.ts";
import { say } from "./words.ts";

export function button(className: string, words: string, action: () => void) {
  return Object.assign(element("button", className, words), { type: "button", onclick: action });
}

/** The machine's words, with each flag that they name as a button that leads to its field. */
export function prose(text: string): (Node | string)[] {
  const withFields = (piece: string) =>
    piece.split(/--([a-z]+(?:-[a-z]+)*)/).map((part, index) => {
      if (index % 2 === 0) return part;
      return isField(part)
        ? button("link", say(`option-${part}`), () => revealField(part))
        : `--${part}`;
    });
  return quoting(text).flatMap<Node | string>((it) =>
    typeof it === "string" ? withFields(it) : it,
  );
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
