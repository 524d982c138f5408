// Makes a deck with the real binary, and opens it from a file in the Chromium that is on PATH.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @typedef {BrowserContextOptions & {command: string, fragment?: string, status?: number}} Deck */

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const FRAMESTEP = resolve(process.env.FRAMESTEP ?? join(REPOSITORY, "target/debug/framestep"));
const RUN_OPTIONS = /** @type {const} */ ({
  cwd: REPOSITORY,
  encoding: "utf8",
  env: { ...process.env, FRAMESTEP_LANG: "en" },
});
const OFFLINE_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((directory) => join(directory, "chromium"))
  .find(existsSync);
assert(executablePath, "these checks need `chromium` on PATH");
// Chromium will not start as root with its sandbox on.
const chromiumSandbox = process.getuid?.() !== 0;
const browser = await chromium.launch({ executablePath, chromiumSandbox, args: OFFLINE_FLAGS });
const folder = mkdtempSync(join(tmpdir(), "framestep-player-"));
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * The rows of `trace -f json`, which the player must agree with.
 * @param {string} command
 * @returns {any[]}
 */
export function traceRows(command) {
  const lines = execFileSync(
    FRAMESTEP,
    ["trace", ...command.split(" "), "-f", "json"],
    RUN_OPTIONS,
  );
  return lines
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/**
 * A test of the deck for some arguments. It also fails on any console message, error or request.
 * @param {string} name
 * @param {string | Deck} deck What follows `framestep slides`, perhaps with how to open it.
 * @param {(page: Page) => Promise<void>} body
 */
export function check(name, deck, body) {
  /** @type {Deck} */
  const options = typeof deck === "string" ? { command: deck } : deck;
  const { command, fragment = "", status = 0, ...context } = options;
  test(name, async () => {
    const made = spawnSync(FRAMESTEP, ["slides", ...command.split(" "), "-f", "html"], RUN_OPTIONS);
    assert.equal(made.status, status, made.error?.message ?? made.stderr);
    const file = join(folder, "deck.html");
    writeFileSync(file, made.stdout);
    const address = pathToFileURL(file).href;

    const page = await browser.newPage({ reducedMotion: "reduce", ...context });
    /** @type {string[]} */
    const complaints = [];
    page.setDefaultTimeout(10000);
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on("request", (request) => {
      if (request.url().split("#")[0] !== address) complaints.push(`request: ${request.url()}`);
    });
    try {
      await page.goto(address + fragment);
      assert.deepEqual(complaints, []);
      await body(page);
      assert.deepEqual(complaints, []);
    } finally {
      await page.close();
    }
  });
}
