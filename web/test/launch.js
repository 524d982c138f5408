// Starts the browsers that are on PATH.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((it) => join(it, name))).find(existsSync);
  assert(found, `these checks need \`${names[0]}\` on PATH`);
  return found;
}

export const LAUNCHERS = {
  // Chromium will not start as root with its sandbox on.
  chromium: () =>
    chromium.launch({
      executablePath: onPath("chromium"),
      chromiumSandbox: process.getuid?.() !== 0,
      args: OFFLINE_FLAGS,
    }),
  // The channel is for a Firefox as it is released, without Playwright's patches.
  firefox: () =>
    firefox.launch({
      executablePath: onPath("firefox", "firefox-esr"),
      channel: "moz-firefox",
      firefoxUserPrefs: { "ui.prefersReducedMotion": 1 },
    }),
};
