// Links and drafts are stored data. The samples here are of the first format, and never change.

import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import {
  BOTH,
  checkPlayground as check,
  count,
  follow,
  program,
  reaches,
  row,
  settled,
  shows,
  SITE,
  text,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

const SUM = "int f(int n) {\n  return n ? n + f(n - 1) : 0; // 和\n}";
const PACKED =
  "z=1.eJw1jNEKwjAMRb_mlu1ByVJ160MfFu3-Y9QOhNlBmfj7IxUhcE_IPcnzO3kEBzdAbggXiPI5mjivq18a25q4PZN_5R1MS_PL3IIJvYBGBaaS9k_JetHdTn9iqZbyCUxd9axKBCu1MdUhhCscY7jrz_5hyvb19gCRRCYm";
/** Each with its title, row, rows and lines. */
const LINKS = {
  "example=hanoi&input=3&row=5": "hanoi 5 / 14 1,2,3,9",
  "example=hanoi&input=2&every=call&row=2": "hanoi 2 / 6 1,2,3,9",
  "example=hanoi&row=99": "hanoi 14 / 14 0",
  "example=hanoi&input=4&depth=1&row=3&passed=1": "hanoi 3 / 6 6",
  "example=hanoi&row=5&predict&ask=frame&lang=zh&embed": "hanoi 5 / 14 ?",
  "code=int%20f(int%20n){return%20n?n+f(n-1):0;}&name=a.cpp&call=f(2)&row=2": "a.cpp 2 / 6 1",
  [PACKED]: "阶乘.c 3 / 8 1,2",
  [`${PACKED}&row=4&embed`]: "阶乘.c 4 / 8 1,2",
};
const DRAFT = {
  key: "framestep.draft.1767225600000-42",
  value:
    '{"version":1,"saved":1767225600000,"link":"name=mine.c&input=7&locals&code=int%20main()%20%7B%20int%20n%3B%20scanf(%22%25d%22%2C%20%26n)%3B%20printf(%22%25d%22%2C%206%20*%20n)%3B%20%7D"}',
};

/** @param {Page} page */
async function summary(page) {
  return [
    await text(page, "#title"),
    await row(page),
    await text(page, "#rows"),
    await text(page, "#lines"),
  ].join(" ");
}

/**
 * With no link and no history.
 * @param {Page} page
 */
async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url().split("#")[0]);
  await settled(tab);
  return tab;
}

/** @type {(page: Page, words: string) => Promise<void>} */
async function append(page, words) {
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.type(words);
}

check("links of the first format open", { on: BOTH }, async (page) => {
  for (const [link, expected] of Object.entries(LINKS)) {
    await follow(page, link);
    assert.equal(await summary(page), expected, link);
    assert(await page.locator("#notice").isHidden(), link);
    assert.equal(await page.locator("header").isHidden(), link.includes("embed"));
  }
  assert.equal(await program(page), SUM);
});

check("a link that is damaged or newer says so", {}, async (page) => {
  const swollen = deflateSync(`code=${"a".repeat(5 << 20)}`).toString("base64url");
  for (const [link, words] of [
    [PACKED.slice(0, -3), "damaged"],
    [PACKED.replace(/(?<=.{40})./, "_"), "damaged"],
    [`z=1.${swollen}`, "damaged"],
    ["code=%E9%98", "damaged"],
    ["z=2.abc", "newer framestep"],
    ["example=hanoi&colour=red", "leaves out: colour"],
    ["example=hanoi&every=second", "leaves out: every"],
    ["example=toString", "no example named toString"],
  ]) {
    await follow(page, link);
    await shows(page, "#notice", words);
    assert.equal(await summary(page), "hanoi 1 / 14 1,2,4,5");
  }
});

check("Share gives the program and the moment, as a link and as a frame", {}, async (page) => {
  await follow(page, { code: SUM, name: "s.c", call: "f(4)", row: "6", locals: "" });
  await page.getByRole("button", { name: "Share" }).click();
  await page.locator("#share").waitFor();
  const [link, frame] = [await page.inputValue("#link"), await page.inputValue("#frame")];
  assert.match(link, /#z=1\.[\w-]+$/);
  const tab = await page.context().newPage();
  await tab.goto(link);
  await settled(tab);
  assert.deepEqual([await summary(tab), await program(tab)], ["s.c 6 / 10 2", SUM]);
  assert(await tab.locator("[name=locals]").isChecked());

  await tab.goto(`${SITE}/course?body=${encodeURIComponent(frame)}`);
  const inside = tab.frameLocator("iframe");
  await inside.locator("#rows", { hasText: "/ 10" }).waitFor();
  await inside.locator(".cm-content").pressSequentially("/**/");
  assert.equal(await tab.evaluate(() => localStorage.length), 0, "a frame keeps no draft");
  assert.doesNotMatch(
    (await inside.locator("#full-page").getAttribute("href")) ?? "embed",
    /embed/,
  );
});

check("a frame works in a sandbox, which has no storage", {}, async (page) => {
  const source = `${SITE}/framestep.html#example=factorial&input=2&row=2&predict&ask=frame&embed`;
  const frame = `<iframe sandbox="allow-scripts allow-forms" width="900" height="620" src="${source}">`;
  await page.goto(`${SITE}/course?body=${encodeURIComponent(frame)}`);
  const inside = page.frameLocator("iframe");
  await inside.getByLabel("n", { exact: true }).fill("1");
  await inside.locator("#blanks").getByLabel("returns to").fill("8");
  await inside.getByRole("button", { name: "Check" }).click();
  await inside.locator("#mark", { hasText: "Right" }).waitFor();
});

check("a draft of the first format opens, and others are left alone", {}, async (page) => {
  const others = {
    "framestep.draft.later": '{"version":2,"saved":9e12,"link":"code=x"}',
    "framestep.draft.bad": "{",
  };
  await page.evaluate((items) => Object.assign(localStorage, items) && null, {
    ...others,
    [DRAFT.key]: DRAFT.value,
  });
  const tab = await anotherTab(page);
  assert.deepEqual([await text(tab, "#title"), await text(tab, "#output")], ["mine.c", "42"]);
  await append(tab, " ");
  const stored = await tab.evaluate(() => ({ ...localStorage }));
  assert.deepEqual(stored, { ...others, [DRAFT.key]: stored[DRAFT.key] });
});

check("neither an example, nor a link, nor another tab overwrites a draft", {}, async (page) => {
  await append(page, "// one");
  const tab = await anotherTab(page);
  await append(page, " two");
  await append(tab, " three");
  await follow(page, PACKED);
  await append(page, "// four");
  await page.getByRole("button", { name: "Programs" }).click();
  await page.getByRole("button", { name: "Factorial" }).click();
  await shows(page, "#title", "factorial");
  await page.goBack();
  await shows(page, ".cm-line", "// four");
  await reaches(page, 3);

  for (const [index, ending] of ["// four", "// one three", "// one two"].entries()) {
    await page.getByRole("button", { name: "Programs" }).click();
    assert.equal(await count(page, ".draft"), 3);
    await page.locator(".draft .card").nth(index).click();
    await settled(page);
    assert((await program(page)).endsWith(ending), ending);
  }
});
