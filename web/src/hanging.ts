// What is left of a line that wraps goes on a little to the right of where the line starts.

import { countColumn } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const [MOST_INDENT, HANG] = [16, 4];

export const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const decorations = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const { text, from, to } = state.doc.lineAt(at);
    const indent = countColumn(text, state.tabSize, text.search(/\S|$/));
    // Tab stops count from the hanging edge, so that has to be one of them.
    const hang = Math.min(indent - (indent % state.tabSize), MOST_INDENT) + HANG;
    decorations.push(Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from));
    at = to + 1;
  }
  return Decoration.set(decorations);
});
