// The program's text, in CodeMirror.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import * as language from "@codemirror/language";
import { cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, EditorSelection, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { byId, element, rem } from "player/page.js";
import { marksAt, type View } from "player/replay.js";
import { hangingIndent } from "./hanging.ts";
import { breakpoints, lineOf, marks, NO_MARKS, setMarks, toggleBreakpoint } from "./marks.ts";
import type { Outline, Problem } from "./protocol.ts";
import { explanation } from "./report.ts";
import { say } from "./words.ts";

const MODES = {
  cpp: language.StreamLanguage.define(cpp),
  java: language.StreamLanguage.define(java),
};

interface Listener {
  onEdit(): void;
  onBreakpoints(lines: number[]): void;
}

export class Editor {
  #view = new EditorView({ parent: byId("listing") });
  #label = new Compartment();
  #mode = new Compartment();
  dialect: Outline["dialect"] = null;

  constructor(private readonly listener: Listener) {}

  get text() {
    return this.#view.state.doc.toString();
  }

  /** Another program, with a history of its own. */
  load(text: string) {
    const toggle = (view: EditorView, at: number) => {
      view.dispatch({ effects: toggleBreakpoint.of(view.state.doc.lineAt(at).from) });
      return true;
    };
    const extensions = [
      lineNumbers({ domEventHandlers: { click: (view, line) => toggle(view, line.from) } }),
      history(),
      keymap.of([
        { key: "Escape", run: (view) => (view.contentDOM.blur(), true) },
        { key: "F9", run: (view) => toggle(view, view.state.selection.main.head) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      this.#mode.of(MODES.cpp),
      language.syntaxHighlighting(classHighlighter),
      language.indentUnit.of("    "),
      language.indentOnInput(),
      language.bracketMatching(),
      EditorView.lineWrapping,
      hangingIndent,
      EditorView.updateListener.of(({ docChanged, state, startState }) => {
        if (state.field(breakpoints) !== startState.field(breakpoints)) this.#tellBreakpoints();
        if (docChanged) this.listener.onEdit();
      }),
      // The page opens a file that is dropped, and decodes it first.
      EditorView.domEventHandlers({ drop: (event) => !!event.dataTransfer?.files.length }),
      this.#label.of([]),
      marks,
      breakpoints,
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
    this.#tellBreakpoints();
  }

  /** As an edit, which can be undone. */
  replaceText(text: string) {
    const { doc, selection } = this.#view.state;
    const anchor = Math.min(selection.main.head, text.length);
    this.#view.dispatch({
      changes: { from: 0, to: doc.length, insert: text },
      selection: { anchor },
    });
  }

  select(from: number, to: number) {
    const within = (at: number) => Math.min(at, this.#view.state.doc.length);
    this.#view.dispatch({
      selection: { anchor: within(from), head: within(to) },
      scrollIntoView: true,
    });
    this.#view.focus();
  }

  showProblems(problems: Problem[]) {
    const underline = (problem: Problem) => {
      const { severity, message, place } = problem;
      if (place?.field !== "code" || severity === "note") return [];
      const [from, to] = [place.from, place.to].map((at) =>
        Math.min(at, this.#view.state.doc.length),
      );
      const renderMessage = () => element("div", "", ...explanation(problem));
      return { from, to, severity, message, renderMessage };
    };
    const label = EditorView.contentAttributes.of({ "aria-label": say("page-editor") });
    this.#view.dispatch(setDiagnostics(this.#view.state, problems.flatMap(underline)), {
      effects: this.#label.reconfigure(label),
    });
  }

  /** Takes on what the compiler has found out about the text. */
  follow({ labels, dialect }: Outline) {
    // Where the trace goes by the program's own labels, the editor's numbers would mislead.
    byId("listing").classList.toggle("labelled", labels !== null);
    this.dialect = dialect;
    this.#view.dispatch({ effects: this.#mode.reconfigure(MODES[dialect ?? "cpp"]) });
  }

  clearMarks() {
    this.#view.dispatch({ effects: setMarks.of(NO_MARKS) });
  }

  /** It follows the run, but does not scroll away from someone who is typing. */
  readonly runView: View = {
    show: (moment) => {
      const shown = marksAt(moment);
      const [current, target] = [shown.current, shown.returnsTo?.line].map((it) =>
        lineOf(this.#view.state, it),
      );
      const line = current ?? target;
      this.#view.dispatch({ effects: setMarks.of(shown) });
      if (!line || this.#view.hasFocus) return;
      const room = this.#view.scrollDOM.clientHeight / this.#view.defaultLineHeight;
      const isNear = target && Math.abs(target.number - line.number) + 4 < room;
      const [from, to] = [line, isNear ? target : line].sort((one, other) => one.from - other.from);
      const options = { yMargin: Math.min(1.5, room / 5) * rem() };
      this.#view.dispatch({
        effects: EditorView.scrollIntoView(EditorSelection.range(to.to, from.from), options),
      });
    },
  };

  #tellBreakpoints() {
    const { state } = this.#view;
    this.listener.onBreakpoints(state.field(breakpoints).map((at) => state.doc.lineAt(at).number));
  }
}
