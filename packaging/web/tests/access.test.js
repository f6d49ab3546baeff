// The page by roles and the keyboard alone, as a screen reader's user has it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Tab, assertAccessible, launch, root, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const site = await serve();
const RIGHT = readFileSync(join(root, "tests/submissions/pairs.py"), "utf8");
const NO_RISING = RIGHT.replace(" or r1 + c1 == r2 + c2", "");
const focusedText = (tab) => tab.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const opensByKeys = (tab, button, source) => tab.opens(button, { "queens.py": source }, () => tab.enters(button));

test("the whole assignment, with a test and Step through", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.hears("Place 4 queens safely");
  await opensByKeys(tab, "Open your Python file", NO_RISING);
  await tab.hears("the rules agree");
  await tab.enters("Test my checker");
  await tab.hears("Test failed: it misses rising diagonals");
  await assertAccessible(tab.page, "a failed test");

  await tab.enters("Step through");
  await tab.hears("Step 1 of");
  assert.equal(await focusedText(tab), "Step");
  await tab.enters("Step");
  await tab.hears("Line 6: queens =");
  await tab.marks("step", "queens =");
  assert.match(await tab.page.getByRole("list", { name: "Variables" }).textContent(), /n = 4/);
  await assertAccessible(tab.page, "Step through");
  await tab.capture("focus-on-step");
  await tab.enters("Back to playing");

  await opensByKeys(tab, "Open it again", RIGHT);
  await tab.hears("The End");
  await tab.enters("Restart");
  await tab.tabsTo("gridcell", /^Row 0, column 0: empty/);
  await tab.keys("ArrowRight Space");
  await tab.hears("Row 0, column 1: queen.");
  await tab.keys("ArrowDown ArrowRight ArrowRight Enter ArrowDown ArrowLeft ArrowLeft ArrowLeft Space ArrowDown ArrowRight ArrowRight Space");
  await tab.hears("Solved");
  assert.equal(await focusedText(tab), "Row 3, column 2: queen");
  await tab.capture("focus-on-square");
  await tab.downloads("queens-4x4-four-safe-queens.png", () => tab.enters("Screenshot"));
  await tab.tabsTo("gridcell", /^Row 3, column 2/);
  await tab.keys("ArrowRight Space");
  await tab.hears("Row 3, column 3: queen. The End.");
  await tab.downloads("queens-4x4-the-end.png", () => tab.enters("Screenshot"));
  await tab.reads("Screenshot 2, taken");
  const zip = await tab.downloads("n-queens-hand-in.zip", () => tab.enters("Save zip"));
  assert.equal(Tab.namesIn(zip).length, 3);
  assert.match(await tab.page.locator("#message").textContent(), /n-queens-hand-in.zip/);
});

test("a lesson is read stop by stop", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.enters("Lessons");
  assert.equal(await focusedText(tab), "Lessons");
  await tab.enters("Backtracking");
  await tab.until((trace) => trace.stop);
  for (let stop = 1, last = tab.trace.stop[1]; stop <= last; stop++) {
    await tab.hears(`Stop ${stop} of ${last}.`);
    assert.equal(await focusedText(tab), "Next");
    await assertAccessible(tab.page, `stop ${stop}`);
    await tab.keys("Enter");
  }
  await tab.enters("Leave lesson");
  await tab.hears("Place 4 queens safely");
});

for (const [name, viewport] of Object.entries({ wide: { width: 1280, height: 800 }, narrow: { width: 320, height: 256 } })) {
  test(`axe finds nothing on any ${name} screen`, async (t) => {
    const tab = await Tab.open(t, browser, site, { viewport });
    const screens = ["l a", "F1", "Escape e", "Escape n", "Escape q", "Escape w x", "v", "v", "2", "w x v", "3 f", "w g", "b"];
    for (const keys of screens) {
      await tab.keys(keys);
      await sleep(300);
      await assertAccessible(tab.page, keys);
    }
    for (const flag of ["classic", "present"]) {
      await assertAccessible((await Tab.open(t, browser, `${site}?${flag}&trace`, { viewport })).page, flag);
    }
  });
}

test("a screen reader's own click presses a control, and a mouse takes no focus", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.page.getByRole("gridcell", { name: "Row 1, column 2" }).evaluate((cell) => cell.click());
  await tab.shows("rows", ["....", "..Q.", "....", "...."]);
  const box = tab.page.getByRole("checkbox", { name: "Attacked squares" });
  await box.click();
  await tab.keys("Space");
  await tab.shows("pieces", 0);
  assert(await box.isChecked());
});

test("the letter keys can be switched off", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.enters("Help");
  await tab.tabsTo("checkbox", "Letter keys");
  await tab.keys("Space Escape 2 w + ArrowDown Space");
  await tab.shows("pieces", 1);
  assert.deepEqual([tab.trace.puzzle, tab.trace.n], ["queens", 4]);
});

test("a wish for less motion switches the animation off", async (t) => {
  const tab = await Tab.open(t, browser, site, { reducedMotion: "reduce" });
  await tab.keys("F1");
  assert.equal(await tab.page.getByRole("checkbox", { name: "Animation" }).isChecked(), false);
});

test("an unchanged frame touches no element, and a running search is announced once", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.hears("Place 4 queens safely");
  assert.equal(await tab.changesIn("html"), 0);

  await tab.keys("n 1 2 Enter w");
  await tab.tabsTo("slider", "Timeline");
  await tab.keys("Space");
  await tab.hears("Running.");
  const { step } = tab.trace;
  assert.deepEqual(await Promise.all([tab.changesIn("#status"), tab.changesIn(":focus")]), [0, 0]);
  await tab.until((trace) => trace.step > step);
});
