// What the run shows in the editor: the lines passed, the return address, and the breakpoints.

import { type EditorState, RangeSet, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  GutterMarker,
  gutterLineClass,
  WidgetType,
} from "@codemirror/view";
import { element } from "player/page.js";
import type { marksAt } from "player/replay.js";

type Marks = ReturnType<typeof marksAt>;
export const NO_MARKS: Marks = {
  passed: [],
  current: undefined,
  hasFailed: false,
  returnsTo: null,
};

export const setMarks = StateEffect.define<Marks>();
/** With the position of the start of a line. */
export const toggleBreakpoint = StateEffect.define<number>();

class Address extends WidgetType {
  constructor(private readonly label: string) {
    super();
  }
  eq(other: Address) {
    return other.label === this.label;
  }
  toDOM() {
    return element("span", "address", `◄ ${this.label}`);
  }
}

class GutterClass extends GutterMarker {
  constructor(readonly elementClass: string) {
    super();
  }
}

/** Marks may be for a text that has since been cut short. */
export function lineOf({ doc }: EditorState, number: number | undefined) {
  return number && number <= doc.lines ? doc.line(number) : undefined;
}

function drawn(state: EditorState, { passed, current, hasFailed, returnsTo }: Marks) {
  const classes = new Map(passed.map((number) => [number, "passed"]));
  if (current) classes.set(current, hasFailed ? "current failed" : "current");
  const lines = [...classes].flatMap(([number, name]) => {
    const line = lineOf(state, number);
    return line ? { at: line.from, name } : [];
  });
  const inText = lines.map(({ at, name }) => Decoration.line({ class: name }).range(at));
  const target = lineOf(state, returnsTo?.line);
  if (returnsTo && target)
    inText.push(
      Decoration.widget({ widget: new Address(returnsTo.label), side: 1 }).range(target.to),
    );
  const inGutter = lines.map(({ at, name }) => new GutterClass(name).range(at));
  return { text: Decoration.set(inText, true), gutter: RangeSet.of(inGutter, true) };
}

export const marks = StateField.define({
  create: (state) => drawn(state, NO_MARKS),
  update({ text, gutter }, { effects, changes, state }) {
    const effect = effects.find((it) => it.is(setMarks));
    return effect
      ? drawn(state, effect.value)
      : { text: text.map(changes), gutter: gutter.map(changes) };
  },
  provide: (field) => [
    EditorView.decorations.from(field, ({ text }) => text),
    gutterLineClass.from(field, ({ gutter }) => gutter),
  ],
});

const BREAKPOINT = new GutterClass("breakpoint");

/** Positions, so that a breakpoint stays with its line when the text above it changes. */
export const breakpoints = StateField.define<number[]>({
  create: () => [],
  update(old, { effects, changes, docChanged, newDoc }) {
    const moved = (at: number) => newDoc.lineAt(changes.mapPos(at, 1)).from;
    const all = docChanged ? [...new Set(old.map(moved))] : old;
    const toggled = effects.find((it) => it.is(toggleBreakpoint))?.value;
    if (toggled === undefined) return all;
    return all.includes(toggled) ? all.filter((at) => at !== toggled) : [...all, toggled];
  },
  provide: (field) =>
    gutterLineClass.from(field, (all) =>
      RangeSet.of(
        all.map((at) => BREAKPOINT.range(at)),
        true,
      ),
    ),
});
