// The playground as a student uses it.

import assert from "node:assert/strict";
import {
  BOTH,
  caseLink,
  checkPlayground as check,
  count,
  EVERYWHERE,
  follow,
  program,
  reaches,
  row,
  settled,
  shows,
  text,
} from "./browser.js";

/** @import { Page } from "playwright-core" */

/**
 * In place of the program.
 * @param {Page} page
 * @param {string} code
 */
async function type(page, code) {
  await page.locator(".cm-content").fill(code);
  await page.keyboard.press("Escape");
}

check("it opens on Hanoi, steps, and traces an edit", { on: EVERYWHERE }, async (page) => {
  assert.deepEqual([await row(page), await text(page, "#rows")], [1, "/ 14"]);
  await shows(page, "#problems .pass", "Optimal");
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(page, "#frames .top td"), "2 A C B 6");
  await shows(page, ".cm-line.current", "hanoi(n - 1, x, z, y)");
  await page.getByLabel("input", { exact: true }).fill("4");
  await shows(page, "#rows", "/ 30");

  await page.locator(".cm-line", { hasText: "(7)" }).click({ position: { x: 5, y: 5 } });
  await page.keyboard.press("Home");
  await page.keyboard.type("//");
  await shows(page, "#problems .error", "Illegal at move");
  await page.reload();
  await shows(page, ".cm-line", "//(7)");
  await page.locator(".cm-content").press("Space");
  await page.getByRole("button", { name: "Programs" }).click();
  await shows(page, ".draft", "hanoi");
  assert.equal(await count(page, ".draft"), 1, "a reload goes on with the same draft");
});

check("C++ runs, with its containers drawn as data", { on: BOTH }, async (page) => {
  await follow(page, "example=hanoi_std_stack&input=2");
  await shows(page, "#problems .pass", "Optimal");
  await shows(page, "#data", "tasks");

  await follow(page, { ...caseLink("cpp/subsets.cpp"), input: "", call: "subsets([1,2])" });
  await shows(page, "#rows", "/ 10");
  await page.keyboard.press("ArrowRight");
  await reaches(page, 2);
  await shows(page, "#frames .top", "extend");
  await shows(page, "#data", "chosen");
});

check("Java is known by its text, and is highlighted and run", { on: BOTH }, async (page) => {
  await follow(page, "example=hanoi_java&input=2");
  await shows(page, "#problems .pass", "Optimal");
  await shows(page, ".tok-keyword", /^import$/);

  const code =
    "String back(String s) { return s.isEmpty() ? s : back(s.substring(1)) + s.charAt(0); }";
  await follow(page, { code, input: "", call: 'back("abc")' });
  await shows(page, "#rows", "/ 8");
  await page.keyboard.press("ArrowRight");
  await reaches(page, 2);
  await shows(page, "#frames .top", '"bc"');
});

check("errors are in place, and punctuation is mended in one click", { on: BOTH }, async (page) => {
  await follow(page, {
    code: 'int main() { // 😀，\n  printf（“甲，乙”）；puts("；")；\n  return x; }',
  });
  await shows(page, ".cm-lintRange-error", "（");
  await page.getByRole("button", { name: "Fix all" }).first().click();
  await shows(page, ".cm-lintRange-error", /^x$/);
  assert.equal(
    await program(page),
    'int main() { // 😀，\n  printf("甲，乙");puts("；");\n  return x; }',
  );
  assert.equal(await count(page, "#problems li"), 1);
});

check("what a hint suggests takes one click", {}, async (page) => {
  const hint = (/** @type {string} */ name) =>
    page.locator("#problems").getByRole("button", { name }).click();
  await follow(page, { code: "int twice(int n) { return n ? 2 + twice(n - 1) : 0; }", input: "2" });
  await hint("call: twice(2)");
  await shows(page, "#rows", "/ 6");
  await shows(page, "#problems .warning", "the input 2 was never read");

  await follow(page, caseLink("bubble_sort_in_main.c"));
  await hint("Start a new row at: loop");
  await shows(page, "#rows", "/ 10");

  const code = 'int main(int argc, char **argv) { printf("<%s>", argv[1]); }';
  await follow(page, { code, input: 'a "b"' });
  await page.locator("#problems .error").getByRole("button", { name: 'a "b"' }).click();
  await shows(page, "#output", '<a "b">');
});

check("a paste with line numbers runs as it is", {}, async (page) => {
  await follow(page, "code");
  await type(page, '1 int main() {\n2   puts("pasted");\n3   return 0;\n4 }');
  await shows(page, "#output", "pasted");
});

check("a program that wants more input asks for it", {}, async (page) => {
  const code = `int f(int n) { return 2 * n; }
    int main() { int n; while (printf("n? "), scanf("%d", &n) == 1) printf("%d\\n", f(n)); puts("bye"); }`;
  await follow(page, { code, input: "1" });
  assert.equal(await text(page, "#printed"), "n?");
  await page.getByLabel("The program wants input").fill("21");
  await page.keyboard.press("Enter");
  await shows(page, "#rows", "/ 4");
  assert.equal(await page.locator("[name=input]").inputValue(), "1\n21");
  await page.getByRole("button", { name: "End of input" }).click();
  await page.locator("#prompt").waitFor({ state: "hidden" });
  assert.equal(await text(page, "#output"), "n? 2\nn? 42\nn? bye");
});

check("by line, over, out and to a breakpoint, both ways", { on: BOTH }, async (page) => {
  /** @type {(key: string, number: number, lines: string) => Promise<void>} */
  async function stride(key, number, lines) {
    await page.keyboard.press(key);
    await page
      .locator("#notes", { hasText: new RegExp(`^row ${number}, level \\d, lines ${lines},? \\D`) })
      .waitFor();
  }
  await stride("s", 2, "1");
  await stride("s", 2, "1,2");
  await page.waitForURL(/row=2&passed=2/);
  await page.reload();
  await shows(page, "#notes", "next: line 2");
  await stride("Shift+S", 2, "1");
  await stride("ArrowRight", 2, "1,2,4,5");
  await stride("n", 4, "6,7");
  await stride("Shift+N", 2, "1,2,4,5");
  await stride("o", 7, "6,7");

  const line = await page.locator(".cm-line", { hasText: "(3)" }).boundingBox();
  await page.mouse.click((line?.x ?? 0) - 8, (line?.y ?? 0) + 8);
  await stride("ArrowRight", 9, "1,2,3");
  await stride("ArrowLeft", 5, "1,2,3");
  await page.locator("#stride").selectOption("row");
  await stride("ArrowLeft", 4, "6,7");
});

check(
  "practice marks a frame and a value",
  { fragment: "#example=factorial&input=2&predict" },
  async (page) => {
    /** @param {string[]} answers */
    async function answer(...answers) {
      for (const each of answers) {
        await page.keyboard.type(each);
        await page.keyboard.press("Enter");
      }
    }
    await page.keyboard.press("ArrowRight");
    await page.waitForURL(/row=2&predict&ask=frame/);
    await page.reload();
    await page.locator("#blanks :focus").waitFor();
    await page.getByRole("button", { name: "trace table" }).click();
    assert.doesNotMatch(await page.locator("main").innerText(), /factorial\(1\)/);
    await answer("2", "8");
    await shows(page, "#mark", "Not quite");
    assert.equal(await count(page, "[aria-invalid=true]"), 1);
    await answer("１");
    await shows(page, "#blanks", "factorial(1)returns");
    assert.doesNotMatch(await text(page, "#notes"), /return 1/);
    await answer(" 1.0");
    await shows(page, "#mark", "Right. 1 of 2 at the first try");
    await shows(page, "#notes", "return 1 to line 8");
    await page.keyboard.press("Enter");
    await shows(page, "#blanks", "factorial(2)returns");
    for (const part of ["#frames .top", "#table .current", "#notes"])
      await shows(page, part, "2 * 1 = ?");
  },
);

check("a file is opened or dropped, in any encoding", {}, async (page) => {
  /** @type {(name: string, buffer: Buffer) => Promise<void>} */
  const open = (name, buffer) =>
    page.locator("#file").setInputFiles({ name, buffer, mimeType: "text/plain" });
  const code = 'int main() {\r\n  puts("汉诺塔");\r\n}';
  const [before, after] = code.split("汉诺塔").map((part) => Buffer.from(part));
  await open("gbk.c", Buffer.concat([before, Buffer.from("babac5b5cbfe", "hex"), after]));
  await shows(page, "#preview", "汉诺塔");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await shows(page, "#output", "汉诺塔");

  await open("notepad.c", Buffer.from(`\uFEFF${code.replace("塔", "")}`, "utf16le"));
  await shows(page, "#output", /汉诺\s*$/);
  await open("a.exe", Buffer.from([77, 90, 0, 0, 0, 3]));
  await shows(page, "#notice", "a.exe is not the text of a program");

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['\uFEFFint main() { puts("dropped"); }'], "dropped.c"));
    return transfer;
  });
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await shows(page, "#output", "dropped");
  assert.equal(await text(page, "#title"), "dropped.c");
});

check("nothing that a program does freezes the page", { on: BOTH }, async (page) => {
  const endless = "int main() { int i = 0; while (1) i = 1 - i; }";
  await page.evaluate(
    (code) => (location.hash = `max-steps=1000000000000&code=${encodeURIComponent(code)}`),
    endless,
  );
  await shows(page, "#busy", "working");
  await page.getByRole("button", { name: "Stop" }).click();
  await shows(page, "#problems", "Stopped");
  assert.equal(await program(page), endless);

  await follow(page, { code: endless, "max-steps": "3000000" });
  await shows(page, "#problems", "still running after 3000000 steps");
  await type(page, "int main() { return malloc(2000000000) == 0; }");
  await shows(page, "#problems", "more than 67108864 bytes");
  await follow(page, { code: "int f(int n) { return f(n + 1) + 1; }", call: "f(1)" });
  await shows(page, "#problems", "does not stop");
  await follow(page, { code: `int main() { int x = 1; return x${"+x".repeat(3900)}; }` });
  await shows(page, "#notes, #problems", /the program ends|too deeply/);
  await follow(page, "example=hanoi");
  await shows(page, "#rows", "/ 14");
});

check("a failure is marked in the last row", {}, async (page) => {
  await follow(page, "example=factorial&input=13");
  await shows(page, "#problems .error", "13 * 479001600");
  await page.getByRole("button", { name: "Go to the end" }).click();
  await shows(page, ".cm-line.failed", "return n *");
  await page.goBack();
  await reaches(page, 1);
});

check("markup in a program or a link stays text", {}, async (page) => {
  const name = "<img src=x><b>name</b>";
  await follow(page, {
    ...caseLink("markup_in_text.c"),
    name,
    row: "2",
    "<b>field</b>": "",
  });
  for (const part of ["#output", "#notes", "#frames", "#listing"])
    await shows(page, part, "</script><b>a|b</b>");
  await shows(page, "#notice", "<b>field</b>");
  assert.equal(await text(page, "#title"), name);
  assert.equal(await count(page, "img[src], .pane b, footer b, h1 b, #notice b"), 0);
});

check(
  "the language is the browser's, until it is switched",
  { locale: "zh-CN", on: BOTH },
  async (page) => {
    await shows(page, "#notes", "调用");
    await shows(page, "header", "分享");
    await page.getByRole("button", { name: "EN" }).click();
    await shows(page, "#notes", "call hanoi");
    await page.reload();
    await settled(page);
    await shows(page, "header", "Share");
  },
);
