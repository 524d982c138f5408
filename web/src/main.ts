// Sets the page up, starts the machine, and gives the buttons their work.

import { byId } from "player/page.js";
import { Downloads } from "./downloads.ts";
import { asCode, prepareFields } from "./fields.ts";
import { acceptFiles } from "./files.ts";
import { fillGallery } from "./gallery.ts";
import { compileMachine, Machine } from "./machine.ts";
import { Playground } from "./playground.ts";
import type { Color, Example } from "./protocol.ts";
import { fillShare } from "./share.ts";
import { notify } from "./toasts.ts";
import { say, setLanguage } from "./words.ts";

const NEW_PROGRAM = `#include <stdio.h>

int sum(int n)
{
    if (n == 0)
        return 0;
    return n + sum(n - 1);
}

int main(void)
{
    printf("%d\\n", sum(3));
    return 0;
}
`;

async function main() {
  let playground: Playground | undefined = undefined;
  furnishViewer();
  prepareFields((affectsTrace) => affectsTrace && playground?.changed({ isTyping: true }));
  setLanguage();

  const module = await compileMachine();
  const machine = new Machine(module);
  const { examples, palette } = await machine.ask("start", {});
  addColors(palette);
  playground = new Playground(machine, examples);
  connect(playground, examples, new Downloads(module));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  await playground.followAddress({ isReload: navigation?.type === "reload" });
}

/** The viewer's markup is the player's. The playground adds to it, and renames Predict to Practice. */
function furnishViewer() {
  for (const part of document.querySelectorAll<HTMLElement>("[data-after]"))
    byId(part.dataset.after ?? "").after(part);
  byId("language").after(byId("theme"), byId("help"));
  byId("key-list").append(...byId("more-keys").children);
  Object.assign(byId("predict").dataset, { say: "practice", tip: "practice-help" });
  byId("predict-key").dataset.say = "practice-help";
}

/** The colours of scenes. */
function addColors(palette: Color[]) {
  const rules = (shade: "rgb" | "dark") =>
    palette.map((it) => `--${it.name}:#${it[shade]};`).join("");
  const style = document.head.appendChild(document.createElement("style"));
  style.textContent = `:root{${rules("rgb")}} :root.dark{${rules("dark")}}`;
}

function connect(playground: Playground, examples: Example[], downloads: Downloads) {
  const openOwn = (name: string, code: string) =>
    playground.open(new Map(Object.entries({ name, code })), { isOwn: true });
  const fillers: Partial<Record<string, () => unknown>> = {
    gallery: () =>
      fillGallery(examples, {
        openExample: (name) => playground.open(new Map([["example", name]])),
        openDraft: (draft) => playground.open(new Map(), { draft }),
      }),
    downloads: () => downloads.fill(() => playground.job(), playground.extension),
    share: () => fillShare(playground.link()),
  };
  for (const opener of document.querySelectorAll<HTMLElement>("[data-opens]")) {
    const dialog = byId(opener.dataset.opens ?? "") as HTMLDialogElement;
    opener.onclick = async () => {
      await fillers[dialog.id]?.();
      dialog.showModal();
    };
    // So that the space bar steps, and does not open it again.
    opener.onmousedown = (event) => event.preventDefault();
    dialog.onmousedown = ({ target, offsetX: x, offsetY: y }) => {
      const isOutside = x < 0 || y < 0 || x > dialog.offsetWidth || y > dialog.offsetHeight;
      if (target === dialog && isOutside) dialog.close();
    };
  }

  const answer = asCode(byId("answer") as HTMLInputElement);
  byId("prompt").onsubmit = (event) => {
    event.preventDefault();
    playground.giveInput(answer.value);
    answer.value = "";
  };
  byId("end-input").onclick = () => playground.giveInput();
  byId("language").onclick = () => playground.switchLanguage();
  byId("new").onclick = () => {
    (byId("gallery") as HTMLDialogElement).close();
    playground.open(new Map([["code", NEW_PROGRAM]]));
  };
  acceptFiles(openOwn);
  window.addEventListener("hashchange", () => playground.followAddress());
}

main().catch((error) => {
  notify(say("page-cannot-start"));
  throw error;
});
