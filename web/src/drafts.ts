// The user's own programs, kept in the browser. Each has a key of its own, so that neither an
// example, nor a link, nor another tab overwrites one. `docs/playground.md` defines the format.

import { type Fields, plainLink, readPlainLink } from "./link.ts";

const [PREFIX, VERSION] = ["framestep.draft.", 1];

export interface Draft {
  id: string;
  /** In milliseconds since 1970. */
  saved: number;
  fields: Fields;
}

/** Nothing if it is not there, is damaged, or is from a later release. */
export function readDraft(id = ""): Draft | undefined {
  try {
    const { version, saved, link } = JSON.parse(localStorage.getItem(PREFIX + id) ?? "");
    const fields = readPlainLink(link);
    return version === VERSION && Number.isFinite(saved) ? { id, saved, fields } : undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function allDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const drafts = keys.flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? []);
    return drafts.sort((one, other) => other.saved - one.saved);
  } catch {
    return [];
  }
}

/**
 * In place of an earlier draft, unless something else has changed that one since. Gives nothing if
 * the browser's storage is full or forbidden.
 */
export function saveDraft(fields: Fields, earlier?: Draft): Draft | undefined {
  const saved = Date.now();
  const isOurs =
    earlier && readDraft(earlier.id)?.fields.get("code") === earlier.fields.get("code");
  const id = isOurs ? earlier.id : `${saved}-${crypto.getRandomValues(new Uint32Array(1))}`;
  try {
    const link = plainLink(fields);
    localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, saved, link }));
    return { id, saved, fields };
  } catch {
    return undefined;
  }
}

export function deleteDraft({ id }: Draft) {
  localStorage.removeItem(PREFIX + id);
}
