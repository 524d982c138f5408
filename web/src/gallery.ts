// The dialog of programs: the user's drafts, and the bundled ones.

import { byId, element } from "player/page.js";
import { allDrafts, deleteDraft, type Draft } from "./drafts.ts";
import { SHELVES } from "./examples.ts";
import type { Example } from "./protocol.ts";
import { button } from "./report.ts";
import { language, say } from "./words.ts";

interface Chooser {
  openExample(name: string): void;
  openDraft(draft: Draft): void;
}

export function fillGallery(examples: Example[], chooser: Chooser) {
  function card(title: string, about: string, open: () => void) {
    const made = button("card", "", () => {
      (byId("gallery") as HTMLDialogElement).close();
      open();
    });
    made.append(element("b", "", title), element("small", "", about));
    return made;
  }

  function draftCard(draft: Draft) {
    const name = draft.fields.get("name") ?? "";
    const time = new Date(draft.saved).toLocaleString(language(), {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const remove = button("remove", "×", () => {
      if (!confirm(say("gallery-delete-sure", { name }))) return;
      deleteDraft(draft);
      fillGallery(examples, chooser);
    });
    remove.ariaLabel = remove.title = say("gallery-delete", { name });
    return element(
      "div",
      "draft",
      card(name, time, () => chooser.openDraft(draft)),
      remove,
    );
  }

  const exampleCard = ({ name, summary }: Example) =>
    card(say(`title-${name}`), summary[language()].replace(/^.*?(: |：)/, ""), () =>
      chooser.openExample(name),
    );
  const shelf = (name: string, cards: HTMLElement[]) =>
    cards.length > 0
      ? [element("h3", "", say(`shelf-${name}`)), element("div", "cards", ...cards)]
      : [];
  byId("shelves").replaceChildren(
    ...shelf("drafts", allDrafts().map(draftCard)),
    ...Object.entries(SHELVES).flatMap(([name, inputs]) =>
      shelf(name, examples.filter((it) => it.name in inputs).map(exampleCard)),
    ),
  );
}
