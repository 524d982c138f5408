// The page's form fields, each named as its flag is.

import { element } from "player/page.js";
import type { Fields } from "./link.ts";

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const controls = new Map(
  [...document.querySelectorAll<Control>("body [name]")].map((control) => [control.name, control]),
);
const isSwitch = (control: Control): control is HTMLInputElement => control.type === "checkbox";
/** A file is in no link or draft, and stays when another program is opened. */
const typed = [...controls].filter(([, control]) => control.type !== "file");

/** Keeps a phone's keyboard and the browser from correcting what is typed. */
export function asCode<Field extends HTMLElement>(field: Field): Field {
  for (const name of ["autocapitalize", "autocomplete", "autocorrect"])
    field.setAttribute(name, "off");
  field.spellcheck = false;
  return field;
}

/** Gives the fields their labels, and says when one is changed. */
export function prepareFields(onChange: (affectsTrace: boolean) => void) {
  for (const [name, control] of controls) {
    asCode(control).addEventListener("input", () => {
      fitLines(control);
      onChange(!control.closest("#downloads"));
    });
    if (!("field" in control.dataset)) continue;
    const words = element("span", "");
    words.dataset.say = `option-${name}`;
    const label = element("label", isSwitch(control) ? "switch" : "", words);
    control.replaceWith(label);
    label.append(control);
  }
}

/**
 * Whether there is such a field, and it can hold the value. A menu holds the value of a choice whose
 * wording has the key `NAME-VALUE`, or whose text is the value.
 */
export function isField(name: string, value = "") {
  const control = controls.get(name);
  if (!value || !(control instanceof HTMLSelectElement)) return !!control;
  return [...control.options].some(({ dataset, text }) =>
    dataset.say ? dataset.say === `${name}-${value}` : text === value,
  );
}

/** Those that are filled in or switched on, inside some part of the page. */
export function readFields(within = "body"): Fields {
  const fields: Fields = new Map();
  for (const [name, control] of typed) {
    const isGiven = isSwitch(control) ? control.checked : control.value !== "";
    if (isGiven && control.closest(within))
      fields.set(name, isSwitch(control) ? "" : control.value);
  }
  return fields;
}

/** Any that are not given are emptied. */
export function writeFields(fields: Fields) {
  for (const [name, control] of typed) {
    if (isSwitch(control)) control.checked = fields.has(name);
    else control.value = fields.get(name) ?? "";
    if (control instanceof HTMLSelectElement && !control.value) control.selectedIndex = 0;
    fitLines(control);
  }
}

/** As if it had been typed. */
export function fillField(name: string, value: string) {
  writeFields(readFields().set(name, value));
  controls.get(name)?.dispatchEvent(new Event("input"));
}

/** Opens whatever it is in, and gives it the focus. */
export function revealField(name: string) {
  const control = controls.get(name);
  const [open, home] = [
    document.querySelector<HTMLDialogElement>("dialog[open]"),
    control?.closest("dialog"),
  ];
  if (open !== home) {
    open?.close();
    home?.showModal();
  }
  control?.closest("details")?.toggleAttribute("open", true);
  control?.focus();
}

function fitLines(control: Control) {
  const MOST_LINES = 3;
  if (control instanceof HTMLTextAreaElement)
    control.rows = Math.min(control.value.split("\n").length, MOST_LINES);
}
