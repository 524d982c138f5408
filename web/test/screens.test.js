// On every screen, in every row, the current line and the top frame are in sight.

import assert from "node:assert/strict";
import { checkPlayer, checkPlayground, follow } from "./browser.js";

/** @import { Page } from "playwright-core" */

const SCREENS = [
  [360, 612],
  [390, 664],
  [667, 375],
  [740, 360],
  [1024, 768],
  [1920, 1080],
];
const RUNS = [
  { command: "hanoi 3", link: "example=hanoi" },
  { command: "fibonacci 4", link: "example=fibonacci&input=4" },
  { command: "merge_sort 4 --locals --lang zh", link: "example=merge_sort&input=4&locals&lang=zh" },
  { command: "search_tree 3", link: "example=search_tree&input=3" },
  { command: "factorial 13", link: "example=factorial&input=13", status: 1 },
];

/** Steps through the run inside the page, and says what is wrong in each row. */
async function faults() {
  const find = (/** @type {string} */ selector) => document.querySelector(selector);
  /** Whether it is what one sees just inside its top and its bottom. */
  const isInSight = (/** @type {Element} */ part) => {
    const { left, top, bottom } = part.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) =>
      part.contains(document.elementFromPoint(left + 8, y)),
    );
  };
  const press = (/** @type {string} */ key) =>
    document.dispatchEvent(new KeyboardEvent("keydown", { key }));
  const found = [];
  for (press("Home"); ; press("ArrowRight")) {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const line = find(".line.current, .cm-line.current");
    const isMain = find("#level")?.textContent === "0";
    const [frame, address] = [find("#frames .top"), find("#listing .address:not(:empty)")];
    const { scrollWidth, scrollHeight } = document.documentElement;
    const footer = /** @type {Element} */ (find("footer")).getBoundingClientRect();
    const checks = {
      line: line ? isInSight(line) : isMain,
      frame: frame ? isInSight(frame) : isMain,
      address: isMain || [address, find("#far-address")].some((it) => it && isInSight(it)),
      pictures: [...document.querySelectorAll(".picture .scene:not(:empty)")].every(
        (it) => it.clientHeight >= 40 && it.getBoundingClientRect().bottom <= footer.top,
      ),
      page: scrollWidth <= innerWidth && scrollHeight <= innerHeight,
      buttons: [...document.querySelectorAll("#steps button")].every(
        (it) =>
          isInSight(it) && (innerHeight > 700 || Math.min(it.clientWidth, it.clientHeight) >= 42),
      ),
    };
    const { value } = /** @type {HTMLInputElement} */ (find("#row"));
    found.push(
      ...Object.entries(checks).flatMap(([name, holds]) =>
        holds ? [] : `${name} in row ${value}`,
      ),
    );
    if (find("#next")?.ariaDisabled === "true") return found;
  }
}

/** @param {Page} page */
async function checkScreens(page) {
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    assert.deepEqual(await page.evaluate(faults), [], `at ${width}×${height}`);
  }
}

for (const { link, ...deck } of RUNS) {
  const fragment = `#${link}`;
  checkPlayer(`the player fits every screen: ${deck.command}`, deck, checkScreens);
  checkPlayground(`the playground fits every screen: ${deck.command}`, { fragment }, checkScreens);
}
checkPlayer("the player fits Firefox", { command: "hanoi 2", browser: "firefox" }, checkScreens);
checkPlayground(
  "the playground fits Firefox",
  { fragment: "#example=hanoi&input=2", on: [["firefox", "file"]] },
  checkScreens,
);

checkPlayer(
  "a step draws no box of negative size, though the tree was hidden at the last layout",
  { command: "hanoi 3", viewport: { width: 740, height: 360 } },
  async (page) => {
    // A browser tells of a resize before it runs the observer that lays the panels out.
    await page.evaluate(() =>
      addEventListener("resize", () => {
        document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        const boxes = [...document.querySelectorAll("#tree rect")];
        const widths = boxes.map((it) => Number(it.getAttribute("width")));
        document.body.dataset.widths ??= JSON.stringify(widths);
      }),
    );
    await page.setViewportSize({ width: 1024, height: 768 });
    const widths = JSON.parse((await page.getAttribute("[data-widths]", "data-widths")) ?? "");
    assert(widths.length > 0 && Math.min(...widths) > 0, String(widths));
  },
);

/** @type {(page: Page, selector: string) => Promise<{size: number, lines: number}>} */
const setting = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((part) => {
      const range = document.createRange();
      range.selectNodeContents(part);
      const tops = new Set([...range.getClientRects()].map((box) => box.top));
      return { size: parseFloat(getComputedStyle(part).fontSize), lines: tops.size };
    });

checkPlayer(
  "a projector has large type, seven lines of output, and the current line's number",
  { command: "n_queens 5", fragment: "#row=12", viewport: { width: 1280, height: 720 } },
  async (page) => {
    assert((await setting(page, ".line.current code")).size >= 15);
    assert((await setting(page, "#frames .top td")).size >= 14);
    const shown = await page.evaluate(() => {
      const [lines, output] = [...document.querySelectorAll("#lines, #output")];
      const overhang = (/** @type {Element} */ it) =>
        it.getBoundingClientRect().right - (it.parentElement?.getBoundingClientRect().right ?? 0);
      const lineHeight = parseFloat(getComputedStyle(output).lineHeight);
      return [Math.round(overhang(lines)), Math.round(output.clientHeight / lineHeight)];
    });
    assert.deepEqual(shown, [0, 7]);
  },
);

checkPlayer(
  "a short value is not broken",
  {
    command: "permutations 3 --no-data",
    fragment: "#row=17",
    viewport: { width: 1024, height: 768 },
  },
  async (page) => assert.equal((await setting(page, `#frames td:text('"bca"')`)).lines, 1),
);

checkPlayer(
  "on a phone an array has several numbers on a line, and returned values are in the tree",
  { command: "quicksort 4 --locals --no-data", viewport: { width: 390, height: 664 } },
  async (page) => {
    assert((await setting(page, "#frames td.long")).lines <= 3);
    await page.getByRole("button", { name: "call tree" }).click();
    await page.getByRole("slider").fill("2");
    assert(
      await page
        .locator("#tree tspan", { hasText: /= ?\d+$/ })
        .first()
        .isVisible(),
    );
  },
);

checkPlayground(
  "a phone shows one panel at a time",
  { viewport: { width: 390, height: 664 } },
  async (page) => {
    await follow(page, "example=hanoi&row=5");
    const panels = {
      "call tree": "#tree .call.current",
      "trace table": "#table .current",
      output: "#output mark",
      stack: "#frames .top",
    };
    for (const [name, part] of Object.entries(panels)) {
      await page.getByRole("button", { name, exact: true }).click();
      const visible = await Promise.all(
        Object.values(panels).map((it) => page.locator(it).isVisible()),
      );
      assert.deepEqual(
        Object.values(panels).filter((_, at) => visible[at]),
        [part],
      );
    }
    // The editor has the screen while one types. It tells of its focus a moment after it changes.
    await page.locator(".cm-line").first().click();
    await page.locator("#stack").waitFor({ state: "hidden" });
    await page.getByRole("button", { name: "Done" }).click();
    await page.locator("#stack").waitFor({ state: "visible" });
  },
);
