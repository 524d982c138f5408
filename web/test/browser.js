// Opens the player and the playground in real browsers, and runs the real binary.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LAUNCHERS } from "./launch.js";

/** @import { Browser, BrowserContextOptions, Page } from "playwright-core" */
/** @import { AddressInfo } from "node:net" */
/** @typedef {BrowserContextOptions & {fragment?: string}} Visit */
/** @typedef {(page: Page) => Promise<void>} Body */

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
const FRAMESTEP = resolve(process.env.FRAMESTEP ?? join(REPOSITORY, "target/debug/framestep"));
const PLAYGROUND = join(REPOSITORY, "web/dist/framestep.html");
/** @type {Partial<Record<keyof typeof LAUNCHERS, Browser>>} */
const browsers = {};

export const folder = mkdtempSync(join(tmpdir(), "framestep-web-"));
/** Serves the playground, and at `/course` a page that holds the markup in its query. */
const server = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
  const course = `<link rel="icon" href="data:,">${searchParams.get("body")}`;
  response.setHeader("Content-Type", "text/html");
  response.end(pathname === "/course" ? course : readFileSync(PLAYGROUND));
});
await once(server.listen(0, "127.0.0.1"), "listening");
export const SITE = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}`;
const ADDRESSES = { file: pathToFileURL(PLAYGROUND).href, server: `${SITE}/framestep.html` };

after(async () => {
  await Promise.all(Object.values(browsers).map((browser) => browser.close()));
  server.close();
  rmSync(folder, { recursive: true });
});

/**
 * Its standard output.
 * @param {string[]} words
 */
export function framestep(words, status = 0) {
  const env = { ...process.env, FRAMESTEP_LANG: "en" };
  const ran = spawnSync(FRAMESTEP, words, { cwd: REPOSITORY, env, encoding: "utf8" });
  assert.equal(ran.status, status, ran.error?.message ?? ran.stderr);
  return ran.stdout;
}

/**
 * The rows of `trace -f json`, which the pages must agree with.
 * @param {string} command
 * @returns {any[]}
 */
export function traceRows(command) {
  const lines = framestep(["trace", ...command.split(" "), "-f", "json"]).trim();
  return lines.split("\n").map((line) => JSON.parse(line));
}

/**
 * Also fails on any console message, error, or request for something else.
 * @param {keyof typeof LAUNCHERS} name
 * @param {string} address
 * @param {Visit} options
 * @param {Body} body
 */
async function visit(name, address, { fragment = "", ...options }, body) {
  const browser = (browsers[name] ??= await LAUNCHERS[name]());
  const context = await browser.newContext({
    reducedMotion: "reduce",
    locale: "en-US",
    ...options,
  });
  context.setDefaultTimeout(60000);
  const page = await context.newPage();
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("request", (request) => {
    const own = [address, `${SITE}/course`, "blob:", "data:"];
    if (!own.some((it) => request.url().startsWith(it)))
      complaints.push(`request: ${request.url()}`);
  });
  try {
    await page.goto(address + fragment);
    assert.deepEqual(complaints, []);
    await body(page);
    assert.deepEqual(complaints, []);
  } finally {
    await context.close();
  }
}

/**
 * A test of the player for some arguments.
 * @param {string} name
 * @param {string | Visit & {command: string, status?: number, browser?: Setting[0]}} deck What follows `framestep slides`.
 * @param {Body} body
 */
export function checkPlayer(name, deck, body) {
  const { command, status, browser, ...options } =
    typeof deck === "string" ? { command: deck } : deck;
  test(name, async () => {
    const file = join(folder, "deck.html");
    writeFileSync(file, framestep(["slides", ...command.split(" "), "-f", "html"], status));
    await visit(browser ?? "chromium", pathToFileURL(file).href, options, body);
  });
}

/**
 * A test of the playground, once it has traced what it opens on.
 * @param {string} name
 * @param {Visit & {on?: Setting[]}} options By default, in Chromium from the server.
 * @param {Body} body
 */
export function checkPlayground(name, { on = [["chromium", "server"]], ...options }, body) {
  for (const [browser, origin] of on) {
    test(`${name} (${browser}, ${origin})`, () =>
      visit(browser, ADDRESSES[origin], options, (page) => settled(page).then(() => body(page))));
  }
}

/** @typedef {[keyof typeof LAUNCHERS, keyof typeof ADDRESSES]} Setting */
/** @type {Setting[]} */
export const BOTH = [
  ["chromium", "server"],
  ["firefox", "file"],
];
/** @type {Setting[]} */
export const EVERYWHERE = [...BOTH, ["chromium", "file"], ["firefox", "server"]];

/**
 * The fields of a link to a file of `tests/cases`.
 * @param {string} name
 */
export function caseLink(name) {
  return { code: readFileSync(join(REPOSITORY, "tests/cases", name), "utf8"), name };
}

/** @type {(page: Page) => Promise<void>} */
export const settled = (page) => page.locator("body[aria-busy=false]").waitFor();
/** @type {(page: Page, selector: string) => Promise<string>} */
export const text = async (page, selector) =>
  (await page.locator(selector).allTextContents()).join(" ").trim();
/** @type {(page: Page) => Promise<number>} */
export const row = async (page) => Number(await page.locator("#row").inputValue());
/** @type {(page: Page, selector: string) => Promise<number>} */
export const count = (page, selector) => page.locator(selector).count();
/** @type {(page: Page, selector: string, wanted: string | RegExp) => Promise<void>} */
export const shows = (page, selector, wanted) =>
  page.locator(selector, { hasText: wanted }).first().waitFor();

/**
 * @param {Page} page
 * @param {string | number} number
 */
export async function reaches(page, number) {
  const field = await page.locator("#row").elementHandle();
  const isThere = (/** @type {any[]} */ [it, wanted]) => it.value === wanted;
  await page.waitForFunction(isThere, [field, String(number)]);
}

/**
 * Follows a link in the playground that is open, until it is traced.
 * @param {Page} page
 * @param {string | Record<string, string>} link
 */
export async function follow(page, link) {
  const fields = Object.entries(link).map(([name, it]) => `${name}=${encodeURIComponent(it)}`);
  const setHash = (/** @type {string} */ hash) => {
    document.body.ariaBusy = "true";
    location.hash = hash;
  };
  await page.evaluate(setHash, typeof link === "string" ? link : fields.join("&"));
  await settled(page);
}

/** @param {Page} page */
export async function program(page) {
  return (await page.locator(".cm-line").allTextContents()).join("\n").replace(/◄ \w+/, "");
}
