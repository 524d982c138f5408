// Prints the figures of `docs/playground.md`. It needs Linux, and a machine that is otherwise idle.

import { readFileSync, statSync } from "node:fs";
import { LAUNCHERS } from "./test/launch.js";

/** @import { Browser, Page } from "playwright-core" */

const PAGE = new URL("dist/framestep.html", import.meta.url);
const [OPENINGS, EDITS] = [7, 20];

/** Runs in the page. `traced` is the time at which the latest trace was painted. */
function watchTraces() {
  const note = () => requestAnimationFrame(() => setTimeout(() => performance.mark("traced")));
  new MutationObserver(() => document.body.ariaBusy === "false" && note()).observe(document, {
    subtree: true,
    attributeFilter: ["aria-busy"],
  });
  addEventListener(
    "keydown",
    ({ timeStamp }) => performance.mark("key", { startTime: timeStamp }),
    true,
  );
}

/**
 * Milliseconds from the last key, or else from the start of the navigation.
 * @param {Page} page
 */
async function timeToTrace(page) {
  await page.waitForFunction(() => performance.getEntriesByName("traced").length > 0);
  return page.evaluate(() => {
    const [key, traced] = ["key", "traced"].map((name) =>
      performance.getEntriesByName(name).at(-1),
    );
    performance.clearMarks();
    return (traced?.startTime ?? NaN) - (key?.startTime ?? 0);
  });
}

/** Runs in the page. For each row, the milliseconds of script, style and layout that lead to it. */
async function stepTimes() {
  const times = [];
  while (document.getElementById("next")?.ariaDisabled !== "true") {
    await new Promise((resolve) => setTimeout(resolve, 100));
    const start = performance.now();
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
}

/**
 * The private memory of the page's process, which holds the Worker too, in megabytes.
 * @param {Browser} browser
 */
async function memory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  const statuses = renderers.map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8"));
  return Math.max(...statuses.map((it) => Number(/RssAnon:\s*(\d+)/.exec(it)?.[1]) * 1024)) / 1e6;
}

/** @type {Record<string, number[]>} */
const figures = { "open, ms": [], "edit, ms": [], "step, ms": [], "memory, MB": [] };
for (let opening = 0; opening < OPENINGS; opening++) {
  const browser = await LAUNCHERS.chromium();
  const page = await browser.newPage();
  await page.addInitScript(watchTraces);
  // The browser goes on starting up for a while.
  await page.waitForTimeout(2000);
  await page.goto(PAGE.href);
  figures["open, ms"].push(await timeToTrace(page));
  figures["step, ms"].push(...(await page.evaluate(stepTimes)));
  figures["memory, MB"].push(await memory(browser));
  await page.locator(".cm-content").press("Control+End");
  for (let edit = 0; edit < EDITS; edit++) {
    await page.waitForTimeout(100);
    await page.keyboard.press("Space");
    figures["edit, ms"].push(await timeToTrace(page));
  }
  await browser.close();
}

console.log(`${statSync(PAGE).size} bytes`);
for (const [name, values] of Object.entries(figures)) {
  values.sort((one, other) => one - other);
  const [median, worst] = [values[values.length >> 1], values[values.length - 1]];
  console.log(
    `${name}: median ${median.toFixed(1)}, worst ${worst.toFixed(1)} of ${values.length}`,
  );
}
