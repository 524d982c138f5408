// The page's own words. They are in `view/wording`, with the machine's.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { preference, setWords } from "player/page.js";
import enCommand from "wording/en/command.ftl";
import enData from "wording/en/data.ftl";
import enPlayer from "wording/en/player.ftl";
import enPlayground from "wording/en/playground.ftl";
import enTrace from "wording/en/trace.ftl";
import zhCommand from "wording/zh/command.ftl";
import zhData from "wording/zh/data.ftl";
import zhPlayer from "wording/zh/player.ftl";
import zhPlayground from "wording/zh/playground.ftl";
import zhTrace from "wording/zh/trace.ftl";

const CATALOGUES = {
  en: [enCommand, enData, enPlayer, enPlayground, enTrace],
  zh: [zhCommand, zhData, zhPlayer, zhPlayground, zhTrace],
};
type Language = keyof typeof CATALOGUES;

let bundle = new FluentBundle("en");

export function language() {
  return bundle.locales[0] as Language;
}

/** By the one that is asked for, or else the last choice, or else the browser's. */
export function setLanguage(asked?: string) {
  const wishes = [asked, preference("lang"), ...navigator.languages];
  const codes = wishes.map((wish) => wish?.slice(0, 2).toLowerCase());
  const chosen = codes.find((code) => code === "en" || code === "zh") ?? "en";
  bundle = new FluentBundle(chosen, { useIsolating: false });
  for (const text of CATALOGUES[chosen]) bundle.addResource(new FluentResource(text));
  document.documentElement.lang = chosen;
  setWords(say);
}

export function say(key: string, values?: Record<string, string | number>): string {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) throw new Error(`no wording for ${key}`);
  return bundle.formatPattern(pattern, values);
}
