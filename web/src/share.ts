// The dialog that gives a link to this moment, and a frame for a course page.

import { byId } from "player/page.js";
import { type Fields, shortLink } from "./link.ts";
import { language, say } from "./words.ts";

export function addressOf(link: string) {
  return `${location.href.split("#")[0]}#${link}`;
}

export async function fillShare(fields: Fields) {
  const address = addressOf(await shortLink(fields));
  const source = `${address}&lang=${language()}&embed`.replaceAll("&", "&amp;");
  const texts = {
    link: address,
    frame: `<iframe src="${source}" title="framestep" width="100%" height="620" style="border:0" allowfullscreen></iframe>`,
  };
  byId("share-local").hidden = location.protocol !== "file:";

  for (const [id, text] of Object.entries(texts)) {
    const field = Object.assign(byId(id) as HTMLInputElement, { value: text });
    const copy = field.nextElementSibling as HTMLButtonElement;
    copy.textContent = say("share-copy");
    copy.onclick = () => {
      field.select();
      // Unlike `navigator.clipboard`, this also works on a site without HTTPS.
      if (document.execCommand("copy")) copy.textContent = say("share-copied");
    };
  }
}
