// The HTML player, as `framestep slides -f html` writes it.

import assert from "node:assert/strict";
import { checkPlayer as check, count, reaches, row, text, traceRows } from "./browser.js";

/** @import { Page } from "playwright-core" */

/**
 * The disks on each peg from the bottom up, judged by where they are drawn.
 * @param {Page} page
 */
function drawnPegs(page) {
  return page.evaluate(() => {
    const middle = (/** @type {Element} */ part) => {
      const { left, right } = part.getBoundingClientRect();
      return (left + right) / 2;
    };
    const disks = [...document.querySelectorAll(".disk")];
    disks.sort((a, b) => b.getBoundingClientRect().top - a.getBoundingClientRect().top);
    const names = document.querySelectorAll("#pegs .name");
    const pegs = [...document.querySelectorAll(".peg")].map((peg, index) => {
      const held = disks.filter((disk) => Math.abs(middle(disk) - middle(peg)) < 2);
      return [names[index].textContent, held.map((disk) => Number(disk.textContent))];
    });
    return Object.fromEntries(pegs);
  });
}

check("every row agrees with the trace, forwards and back", "hanoi 3", async (page) => {
  const rows = traceRows("hanoi 3");
  /** @param {number} index */
  async function compare(index) {
    const { level, lines, stack, pegs } = rows[index];
    const frames = [...stack]
      .reverse()
      .map((frame) => [...Object.values(frame.params), frame.return]);
    const printed = rows.slice(0, index + 1).map((each) => each.output);
    assert.equal(await row(page), index + 1);
    assert.equal(await text(page, "#level"), String(level));
    assert.equal(await text(page, "#lines"), lines.join(","));
    assert.equal(await text(page, ".line.current .number"), String(lines[lines.length - 1]));
    assert.equal(await text(page, "#frames td"), frames.flat().join(" ") || "empty");
    assert.equal(await text(page, "#output"), printed.join("").trim());
    assert.equal(await count(page, ".call.open"), level);
    assert.equal(
      await text(page, ".call.current text"),
      level ? `hanoi(${frames[0].slice(0, 4).join(", ")})` : "main",
    );
    assert.deepEqual(await drawnPegs(page), pegs);
  }
  for (const index of rows.keys()) {
    await compare(index);
    await page.keyboard.press("ArrowRight");
  }
  for (const index of [...rows.keys()].reverse()) {
    await compare(index);
    await page.keyboard.press("ArrowLeft");
  }
});

check("keys step, and stop at both ends", "hanoi 3", async (page) => {
  const walk = {
    ArrowLeft: 1,
    Space: 2,
    PageDown: 3,
    ArrowDown: 4,
    "Shift+Space": 3,
    PageUp: 2,
    End: 14,
    ArrowRight: 14,
    ArrowUp: 13,
    Home: 1,
  };
  for (const [key, expected] of Object.entries(walk)) {
    await page.keyboard.press(key);
    assert.equal(await row(page), expected, key);
  }
});

check("buttons have names, and leave the space bar to step", "hanoi 3", async (page) => {
  const walk = {
    "Last row": 14,
    Back: 13,
    "First row": 1,
    Forward: 2,
    Speed: 2,
    "Light or dark": 2,
  };
  for (const [name, expected] of Object.entries(walk)) {
    await page.getByRole("button", { name }).click();
    assert.equal(await row(page), expected, name);
  }
  await page.keyboard.press("Space");
  assert.equal(await row(page), 3);
});

check("the slider and the tree go to a row", "hanoi 3", async (page) => {
  await page.getByRole("slider", { name: "row" }).fill("6");
  assert.equal(await row(page), 7);
  await page.keyboard.press("ArrowRight");
  assert.equal(await row(page), 8);
  assert.equal(await page.getByRole("slider").inputValue(), "7");
  await page.locator(".call", { hasText: "hanoi(1, C, A, B)" }).click();
  assert.equal(await row(page), 5);
  await page.goBack();
  await reaches(page, 8);
});

check("the tree and the table are reached by keyboard", "hanoi 3", async (page) => {
  await page.locator("#tree").focus();
  const walk = [
    ["ArrowDown", 2],
    ["ArrowRight", 8],
    ["ArrowDown", 9],
    ["ArrowUp", 8],
    ["ArrowLeft", 2],
  ];
  for (const [key, expected] of walk) {
    await page.keyboard.press(String(key));
    assert.equal(await row(page), expected);
  }
  await page.getByRole("button", { name: "trace table" }).press("Enter");
  assert.match(await text(page, "#table .current td"), /^2 2 1,2,4,5 2 A C B 6 call hanoi/);
  await page.locator("#table tbody tr").nth(4).click();
  assert.equal(await row(page), 5);
});

check(
  "a moment can be followed without colour, and without sight",
  { command: "hanoi 3", fragment: "#row=5", forcedColors: "active" },
  async (page) => {
    const spoken = await text(page, "[aria-live=polite]");
    assert.match(spoken, /^row 5, level 3, lines 1,2,3,9, n 1, x C, y A, z B, return.* 8\. prints/);
    const marks = await page
      .locator(".line.current")
      .evaluate((line) => [
        getComputedStyle(line).outlineStyle,
        getComputedStyle(line.children[0], "::before").content,
      ]);
    assert.deepEqual(marks, ["solid", '"►"']);
  },
);

check(
  "a link that was released still predicts",
  { command: "hanoi 3", fragment: "#row=5&predict" },
  async (page) => {
    assert.equal(await text(page, "#frames .top td"), "1 C A B 8");
    assert(await page.getByRole("switch", { name: "Predict" }).isChecked());
  },
);

check("a link names a row", { command: "hanoi 3", fragment: "#row=9" }, async (page) => {
  assert.equal(await row(page), 9);
  await page.keyboard.press("ArrowRight");
  await page.waitForURL(/#row=10$/);
  await page.reload();
  assert.equal(await row(page), 10);
  for (const [fragment, expected] of Object.entries({ "row=999": 14, "row=x": 1, "row=4": 4 })) {
    await page.evaluate((hash) => (location.hash = hash), fragment);
    await reaches(page, expected);
    await page.waitForURL(new RegExp(`#row=${expected}$`));
  }
});

check(
  "a link is exact past 2^53",
  {
    command: "hanoi 64 --rows 1000000000000000000..1000000000000000009",
    fragment: "#row=1000000000000000003",
  },
  async (page) => {
    assert.equal(await page.locator("#row").inputValue(), "1000000000000000003");
    assert.match(await text(page, "#frames td.remark"), /more frames/);
  },
);

check("rows that are left out are crossed", "hanoi 3 --rows 1..4,13..", async (page) => {
  const visited = [];
  for (const key of [...Array(5).fill("ArrowRight"), "ArrowLeft", "ArrowLeft", "End"]) {
    await page.keyboard.press(key);
    visited.push(`${await row(page)}:${await text(page, "#level")}`);
  }
  assert.deepEqual(visited, ["2:2", "3:3", "4:2", "13:1", "14:0", "13:1", "4:2", "14:0"]);
  for (const [typed, nearest] of [
    [6, 4],
    [11, 13],
  ]) {
    await page.locator("#row").fill(String(typed));
    await page.keyboard.press("Enter");
    assert.equal(await row(page), nearest);
  }
  await page.getByText("trace table").click();
  await page.locator("#table tbody tr").last().click();
  assert.equal(await row(page), 14);
});

check(
  "predict hides a new frame, and all that would give it away",
  { command: "hanoi 3", fragment: "#row=4" },
  async (page) => {
    await page.getByRole("switch", { name: "Predict" }).click();
    assert.match(await text(page, "#notes"), /call hanoi\(\?\)/);
    await page.keyboard.press("Space");
    assert.equal(await row(page), 5);
    assert.equal(await text(page, "#frames .top td"), "? ? ? ? ?");
    assert.doesNotMatch(await page.locator("body").innerText(), /1, C, A, B|C-->B|◄|1,2,3,9/);
    assert.doesNotMatch(await text(page, "#tree"), /1, C, A, B|2, B, A, C/);
    assert.equal(await text(page, ".call.current"), "hanoi(?)");
    assert.deepEqual(await drawnPegs(page), { A: [3], B: [2], C: [1] });
    await page.waitForURL(/#row=5&predict&ask=frame$/);
    await page.reload();
    assert.equal(await text(page, "#frames .top td"), "? ? ? ? ?", "a reload gives nothing away");

    await page.keyboard.press("Space");
    assert.equal(await row(page), 5);
    assert.equal(await text(page, "#frames .top td"), "1 C A B 8");
    assert.deepEqual(await drawnPegs(page), { A: [3], B: [2, 1], C: [] });
    await page.keyboard.press("Space");
    assert.equal(await text(page, "#frames .top td"), "2 A C B 6", "a pop asks nothing");
    await page.waitForURL(/#row=6&predict$/);
  },
);

check(
  "waiting frames show what is left, but not a frame that is to be predicted",
  { command: "fibonacci 4", fragment: "#row=7" },
  async (page) => {
    const pending = () => page.locator("#frames .pending").allTextContents();
    assert.deepEqual(await pending(), ["1 + 0 = 1", "▯ + fib(1)", "▯ + fib(2)"]);
    await page.keyboard.press("g");
    assert.deepEqual(await pending(), ["1 + 0 = 1", "▯ + fib(?)", "▯ + fib(?)"]);
  },
);

check(
  "predict hides the data by which the tree names a call",
  { command: "merge_sort 8", fragment: "#row=2&predict&ask=frame" },
  async (page) => {
    assert.equal(await text(page, ".label.current"), "merge_sort(?)");
  },
);

check(
  "a runaway ends with its cause, which a phone shows whole",
  { command: "tests/cases/no_base_case.c 3", status: 1, viewport: { width: 390, height: 664 } },
  async (page) => {
    await page.keyboard.press("End");
    assert.match(await text(page, ".error-note"), /every path through total calls it again/);
    assert.match(await text(page, ".hint-note"), /needs a base case/);
    assert(await page.locator("#notes").evaluate((it) => it.scrollHeight <= it.clientHeight));
  },
);

check(
  "a run that is all in main gives the tree's room to the data",
  "tests/cases/bubble_sort_in_main.c --every loop",
  async (page) => {
    assert.equal(await page.locator("#tree").isVisible(), false);
    const data = await page.locator("#data").boundingBox();
    const [stack, table] = await Promise.all(
      ["#stack", "#table"].map((it) => page.locator(it).boundingBox()),
    );
    assert(data && stack && table && data.width > stack.width && data.height > table.height);
    assert.match(await text(page, "#notes"), /start the next round$/);
  },
);

check("play follows the speed, pauses, and stops at the end", "hanoi 3", async (page) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60000);
  /** @type {[string, number, number][]} A key, the time that then passes, and the row. */
  const script = [
    ["p", 1500, 3],
    ["+", 1500, 5],
    ["p", 5000, 5],
    ["p", 60000, 14],
  ];
  for (const [key, time, expected] of script) {
    await page.keyboard.press(key);
    await page.clock.runFor(time);
    assert.equal(await row(page), expected);
  }
  assert.equal(await page.locator("#play").getAttribute("aria-pressed"), "false");
});

for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
  check(
    `frames and disks move unless motion is reduced: ${reducedMotion}`,
    { command: "hanoi 3", fragment: "#row=2", reducedMotion },
    async (page) => {
      // The key is sent from inside the page, so that no movement can end before it is seen.
      const step = () =>
        page.evaluate(() => {
          document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
          const parts = [...document.querySelectorAll("tr, .disk")];
          return parts
            .filter((part) => part.getAnimations().length > 0)
            .map((part) => part.getAttribute("class"));
        });
      const isStill = reducedMotion === "reduce";
      assert.deepEqual(await step(), isStill ? [] : ["top", "disk"]);
      assert.deepEqual(await step(), isStill ? [] : ["top popped", "disk"]);
      await page.locator(".popped").waitFor({ state: "detached" });
    },
  );
}

check(
  "a disk goes up, across and down",
  { command: "hanoi 3", fragment: "#row=2", reducedMotion: "no-preference" },
  async (page) => {
    const [start, up, across, end] = await page.evaluate(() => {
      document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      const [peg, disk] = document.querySelectorAll("[data-id=peg-0], [data-id=disk-1]");
      const [flight] = disk.getAnimations();
      flight.pause();
      flight.effect?.updateTiming({ duration: 3, easing: "linear", fill: "both" });
      return [0, 1, 2, 3].map((time) => {
        flight.currentTime = time;
        const { x, bottom } = disk.getBoundingClientRect();
        return { x: Math.round(x), isClear: bottom <= peg.getBoundingClientRect().top };
      });
    });
    assert.deepEqual([up.x, across.x], [start.x, end.x]);
    assert(start.x < end.x && up.isClear && across.isClear && !start.isClear && !end.isClear);
  },
);

check("a wide tree names only the calls on the stack", "hanoi 7", async (page) => {
  await page.getByRole("slider").fill("69");
  const level = Number(await text(page, "#level"));
  assert.equal(await count(page, ".label:not(.done)"), level + 1);
  const isCovered = await page.evaluate(() => {
    const edges = (/** @type {string} */ kind) =>
      [...document.querySelectorAll(kind)].map((it) => it.getBoundingClientRect());
    return edges(".label").some((label) => edges(".dot").some((dot) => dot.left < label.right));
  });
  assert(!isCovered);
  assert.equal(await count(page, ".call"), 128);
  await page.locator(".call.dot").last().click();
  assert.equal(await row(page), 247);
});

check(
  "the theme follows the system, and keys change the view",
  { command: "hanoi 3", colorScheme: "dark" },
  async (page) => {
    const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
    assert.equal(await scheme(), "dark");
    await page.keyboard.press("t");
    await page.keyboard.press("+");
    await page.reload();
    assert.deepEqual([await scheme(), await text(page, "#speed")], ["light", "2×"]);
    await page.keyboard.press("?");
    await page.getByRole("dialog", { name: "Keys" }).getByRole("button", { name: "Close" }).click();
    await page.keyboard.press("f");
    await page.waitForFunction(() => document.fullscreenElement !== null);
  },
);

check("keys wait for a dialog, but no longer than it is open", "hanoi 3", async (page) => {
  await page.keyboard.press("?");
  await page.keyboard.press("ArrowRight");
  assert.equal(await row(page), 1);
  // From inside the page, so that the keys come before the focus has left the button.
  await page.getByRole("button", { name: "Close" }).evaluate((button) => {
    /** @type {HTMLElement} */ (button).click();
    for (const key of ["ArrowRight", " "])
      button.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });
  assert.equal(await row(page), 3);
});

check(
  "a program's markup stays text",
  { command: "tests/cases/markup_in_text.c", fragment: "#row=2" },
  async (page) => {
    const markup = '</script><b>a|b</b> & $x_1$ #50% \\end{tabular} `q` "汉"';
    for (const part of ["#output", "#notes", "#frames"]) {
      assert((await text(page, part)).includes(markup), part);
    }
    for (const part of ["#listing", "#tree"])
      assert.match(await text(page, part), /<\/script><b>a\|/);
    assert.equal(await count(page, ".pane b, footer b"), 0);
  },
);

check(
  "an error is the last row",
  { command: "tests/cases/factorial_overflow.c 13", status: 1 },
  async (page) => {
    await page.keyboard.press("End");
    assert.match(await text(page, "#notes"), /13 \* 479001600/);
    assert.equal(await text(page, ".line.failed .number"), "4");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await count(page, ".line.failed"), 0);
  },
);

check("an illegal move stops the disks", "tests/cases/wrong_second_call.c 3", async (page) => {
  const rows = traceRows("tests/cases/wrong_second_call.c 3");
  const index = rows.findIndex((each) => each.illegal_move);
  await page.getByRole("slider").fill(String(index));
  assert.match(await text(page, "#notes"), /is illegal/);
  await page.keyboard.press("End");
  assert.equal(await count(page, "#pegs.stopped"), 1);
  assert.deepEqual(await drawnPegs(page), rows[index - 1].pegs);
});
