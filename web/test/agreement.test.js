// The playground shows and writes what the command line does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import {
  caseLink,
  checkPlayground,
  folder,
  follow,
  framestep,
  reaches,
  REPOSITORY,
  settled,
  shows,
  text,
  traceRows,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

/** Steps through the run inside the page, and notes what each row shows. */
function rowsOnShow() {
  const texts = (/** @type {string} */ selector, /** @type {ParentNode} */ within = document) =>
    [...within.querySelectorAll(selector)].map((it) => it.textContent);
  const picture = (/** @type {string} */ id) => document.getElementById(id)?.ariaLabel;
  const rows = [];
  for (;;) {
    rows.push({
      level: texts("#level")[0],
      lines: texts("#lines")[0],
      stack: [...document.querySelectorAll("#frames tr")].map((frame) => texts("td", frame)),
      pictures: [picture("data"), picture("pegs")],
      output: texts("#output mark")[0],
      end: texts("#notes > :last-child")[0],
    });
    if (document.getElementById("next")?.ariaDisabled === "true") return rows;
    document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
  }
}

/**
 * The same, from the rows that the command line puts into a player.
 * @param {string[]} words
 */
function rowsOfCommand(words, status = 0) {
  const page = framestep(["slides", ...words, "-f", "html"], status);
  const { replay } = JSON.parse(page.split('type="application/json">')[1].split("</script>")[0]);
  return replay.rows.map((/** @type {any} */ row) => ({
    level: String(row.level),
    lines: row.lines || "–",
    stack: row.stack.map((/** @type {number} */ at) => [replay.frames[at]].flat()),
    pictures: [row.data, row.pegs].map((at) => replay.scenes.pictures[at]?.[0] ?? ""),
    output: row.output,
    end: `${row.notes.at(-1).words.replaceAll("`", "")} ${row.notes.at(-1).code}`,
  }));
}

checkPlayground(
  "the gallery has every bundled program, with the command line's rows",
  {},
  async (page) => {
    const names = [];
    await page.getByRole("button", { name: "Programs" }).click();
    const cards = await page.locator(".card").count();
    for (let index = 0; index < cards; index++) {
      if (index > 0) await page.getByRole("button", { name: "Programs" }).click();
      await page.locator(".card").nth(index).click();
      await settled(page);
      const [name, input] = [
        await text(page, "#title"),
        await page.locator("[name=input]").inputValue(),
      ];
      assert.deepEqual(await page.evaluate(rowsOnShow), rowsOfCommand([name, input]), name);
      names.push(name);
    }
    const files = readdirSync(join(REPOSITORY, "programs"));
    assert.deepEqual(names.sort(), files.map((file) => parse(file).name).sort());
  },
);

checkPlayground("the options change the rows as their flags do", {}, async (page) => {
  for (const [link, command] of [
    ["example=hanoi&input=5&depth=2&return-first", "hanoi 5 --depth 2 --return-first"],
    ["example=quicksort&input=4&locals&no-data", "quicksort 4 --locals --no-data"],
    ["example=merge_sort&input=4&hide=merge&lang=zh", "merge_sort 4 --hide merge --lang zh"],
    ["example=hanoi&input=2&no-pegs&lang=en", "hanoi 2 --no-pegs"],
    ["example=gcd&input&call=gcd(9,6)", "gcd --call gcd(9,6)"],
    ["example=hanoi_binary&input=2&every=loop", "hanoi_binary 2 --every loop"],
    ["example=list_reversal&input&call=reverse([7,8])", "list_reversal --call reverse([7,8])"],
  ]) {
    await follow(page, link);
    assert.deepEqual(await page.evaluate(rowsOnShow), rowsOfCommand(command.split(" ")), link);
  }
  await follow(page, "example=hanoi");
  await page.getByRole("button", { name: "Options" }).click();
  await page.getByLabel("Fold calls below level").fill("x");
  await shows(page, "#option-problems", "Fold calls below level cannot be x");
  await page.getByLabel("Fold calls below level").fill("1");
  await shows(page, "#rows", "/ 6");
});

checkPlayground("a run that fails has the command line's rows and words", {}, async (page) => {
  for (const [name, input] of [
    ["no_base_case.c", "3"],
    ["runaway/steps_over_base.c", "3"],
    ["factorial_overflow.c", "13"],
  ]) {
    await follow(page, { ...caseLink(name), input });
    const rows = rowsOfCommand([`tests/cases/${name}`, input], 1);
    assert.deepEqual(await page.evaluate(rowsOnShow), rows, name);
    assert.equal(`error: ${await text(page, ".error .message")}`, await text(page, ".error-note"));
    await shows(page, "#problems .error", rows.at(-1).end.trim());
  }
  await page.getByRole("button", { name: "Download" }).click();
  const words = ["tests/cases/factorial_overflow.c", "13", "--partial"];
  for (const offer of ["trace csv", "run text", "tree svg", "slides html"])
    await assertSameFile(page, offer, words, 1);
});

checkPlayground("any row of 64 disks", { fragment: "#example=hanoi&input=64" }, async (page) => {
  assert.equal(await text(page, "#rows"), `/ ${2n ** 65n - 2n}`);
  const first = 10n ** 18n - 1n;
  await page.locator("#row").fill(first.toLocaleString("en"));
  await page.keyboard.press("Enter");
  // These rows lie on two pages.
  for (const [index, { level, lines }] of traceRows(
    `hanoi 64 --rows ${first}..${first + 3n}`,
  ).entries()) {
    await reaches(page, String(first + BigInt(index)));
    assert.deepEqual(
      [await text(page, "#level"), await text(page, "#lines")],
      [String(level), lines.join()],
    );
    await page.keyboard.press("ArrowRight");
  }
  await page.keyboard.press("End");
  await shows(page, "#notes", `in ${2n ** 64n - 1n} moves`);
});

/**
 * @param {Page} page
 * @param {string} offer The command and the format.
 */
async function download(page, offer) {
  // Chromium drops the eleventh download within a second.
  await page.waitForTimeout(110);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.click(`button[value="${offer}"]`),
  ]);
  return { name: file.suggestedFilename(), path: await file.path() };
}

/**
 * The offers that are a command with a flag.
 * @type {Record<string, string | undefined>}
 */
const COMMANDS = { lecture: "slides", growth: "stats", verdicts: "check" };

/**
 * @param {Page} page
 * @param {string} offer
 * @param {string[]} words What follows the command.
 */
async function assertSameFile(page, offer, words, status = 0) {
  const [command, format] = offer.split(" ");
  const { name, path } = await download(page, offer);
  const own = join(folder, name.replace(".zip", ""));
  const flags = /run|disasm/.test(command) ? [] : ["-f", format];
  framestep([COMMANDS[command] ?? command, ...words, ...flags, "-o", own], status);
  if (!name.endsWith(".zip")) return assert(readFileSync(path).equals(readFileSync(own)), offer);
  spawnSync("python3", ["-m", "zipfile", "-e", path, `${own}-unzipped`]);
  const files = (/** @type {string} */ from) =>
    readdirSync(from).map((it) => [it, readFileSync(join(from, it), "utf8")]);
  assert.deepEqual(files(`${own}-unzipped`), files(own));
}

checkPlayground(
  "every export is a download with the same bytes",
  { fragment: "#example=hanoi&input=2&lang=zh" },
  async (page) => {
    await page.click("[data-opens=downloads]");
    const offers = await page
      .locator("#formats [value]")
      .evaluateAll((all) => all.map((it) => it.getAttribute("value") ?? ""));
    for (const command of ["trace", "slides", "tree", "check", "stats"]) {
      const formats = framestep([command, "-h"])
        .replace(/\s+/g, " ")
        .match(/--format.*?possible values: (.*?)\]/)?.[1];
      const offered = offers
        .map((it) => it.split(" "))
        .flatMap(([name, format]) => ((COMMANDS[name] ?? name) === command ? format : []));
      assert.deepEqual([...new Set(offered)].sort(), formats?.split(", ").sort());
    }
    for (const offer of offers) {
      const input = /^(growth|verdicts)/.test(offer) ? "--each=1..10" : "2";
      const flags = offer.startsWith("lecture") ? ["--lecture"] : [];
      await assertSameFile(page, offer, ["hanoi", input, "--lang", "zh", ...flags]);
    }
  },
);

checkPlayground(
  "each file takes those of a lecture's options that suit it",
  { fragment: "#example=merge_sort&input=2&aspect=4%3A3" },
  async (page) => {
    const same = (/** @type {string} */ offer, /** @type {string} */ flags) =>
      assertSameFile(page, offer, `merge_sort 2 ${flags}`.trim().split(" "));
    assert.equal(await text(page, "#notice-text"), "");
    await page.getByRole("button", { name: "Download" }).click();
    await page.getByText("Lecture and template").click();
    await page.getByLabel("Title of the lecture").fill("归并");
    await page.getByLabel("Parts of the lecture").fill("title, steps");
    await page.getByLabel("The call tree on each").check();
    await page.getByLabel("no preamble").check();
    const lecture = "--title 归并 --parts title,steps --tree";
    await same("lecture beamer", `${lecture} --aspect 4:3 --fragment`);
    await same("slides pptx", "--tree --aspect 4:3");
    await same("slides html", "");
    await same("tree typst", "--fragment");

    const template = join(folder, "dept.pptx");
    const picker = page.getByLabel("Your PowerPoint template");
    writeFileSync(template, "not a presentation");
    await picker.setInputFiles(template);
    await page.click('button[value="lecture pptx"]');
    await shows(page, "#download-problems", "not a PowerPoint presentation");
    await page.getByRole("button", { name: "Remove" }).click();
    await same("tree pptx", "--aspect 4:3");

    framestep(["slides", "hanoi", "1", "--aspect", "16:10", "-o", template]);
    await picker.setInputFiles(template);
    await same("lecture pptx", `${lecture} --template ${template}`);
    await same("lecture svg", `${lecture} --aspect 4:3`);
    await follow(page, "example=merge_sort&input=2&blank-tree&given=2");
    await same("tree pptx", `--blank --given 2 --template ${template}`);

    rmSync(template);
    await page.click('button[value="tree pptx"]');
    await shows(page, "#download-problems", "Choose it again");
  },
);

checkPlayground("a run for each n", { fragment: "#example=ackermann&each=0..2" }, async (page) => {
  await page.getByRole("button", { name: "Download" }).click();
  await assertSameFile(page, "growth csv", ["ackermann", "{} 1", "--each", "0..2"]);
  await follow(page, "example=mistake_binary_typo");
  await assertSameFile(page, "verdicts text", ["mistake_binary_typo", "--each", "1..10"], 1);
  await follow(page, "example=factorial&each=11..14");
  await assertSameFile(page, "growth svg", ["factorial", "--each", "11..14", "--partial"], 1);
  await follow(page, "example=hanoi&each=many");
  await page.click('button[value="growth text"]');
  await shows(page, "#download-problems", "cannot be many");
});

checkPlayground(
  "a worksheet, and a file that is refused",
  { fragment: "#example=merge_sort&input=4" },
  async (page) => {
    await page.getByRole("button", { name: "Download" }).click();
    await page.getByText("Rows, worksheets and more").click();
    await page.getByLabel("Cells left empty").fill("stack, data");
    await page.getByLabel("Rows", { exact: true }).fill("2..9");
    const words = "merge_sort 4 --blank stack,data --rows 2..9".split(" ");
    for (const offer of ["trace latex", "slides pptx"]) await assertSameFile(page, offer, words);
    await page.getByLabel("Width of a table").fill("50");
    await assertSameFile(page, "trace text", [...words, "--width", "50"]);

    await follow(page, "example=hanoi&input=64");
    await page.click('button[value="slides pptx"]');
    await shows(page, "#download-problems", "this format takes at most 500");
    await page.locator("#download-problems").getByRole("button", { name: "Fold calls" }).click();
    await shows(page, "#rows", "/ 14");
    await page.locator("#download-problems").getByRole("button", { name: "Most rows" }).click();
    assert.equal(await page.locator(":focus").getAttribute("name"), "max-rows");
  },
);
