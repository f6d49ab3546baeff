// The page that `grade --report` writes, opened from its file.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { assertAccessible, launch, root } from "./driver.js";

const RIGHT = readFileSync(join(root, "tests/submissions/pairs.py"), "utf8");
const NO_RISING = RIGHT.replace(" or r1 + c1 == r2 + c2", "");
const HOSTILE = 'raise ValueError("</pre><script>alert(1)</script>")';
const CLASS = [RIGHT, NO_RISING, "def check_board(board):\n    pass", NO_RISING.replaceAll("queens", "found"),
  RIGHT.replace("len(board)", "4"), NO_RISING.replace("r1 == r2 or ", ""), RIGHT.replace("):", ")")];

/** Grades a Moodle download of these files, and opens the report. */
async function reportOn(t, sources) {
  const folder = mkdtempSync(join(tmpdir(), "checkboard-"));
  const browser = await launch();
  t.after(() => browser.close().then(() => rmSync(folder, { recursive: true })));
  sources.forEach((source, index) => {
    const own = join(folder, "class", `Student ${index + 8}_${index + 31}_assignsubmission_file`);
    mkdirSync(own, { recursive: true });
    writeFileSync(join(own, "queens.py"), source);
    for (const name of ["queens-4x4-four-safe-queens.png", "queens-4x4-the-end.png"]) {
      copyFileSync(join(root, "screenshots", name), join(own, name));
    }
  });
  const grade = ["grade", join(folder, "class"), "--report", join(folder, "marks")];
  const run = spawnSync(process.env.CHECKBOARD ?? join(root, "target/debug/checkboard"), grade, { encoding: "utf8" });
  assert.equal(run.status, 1, run.stderr);
  const page = await browser.newPage({ viewport: { width: 1200, height: 860 } });
  const surprises = [];
  page.on("request", (request) => request.url().startsWith("http") && surprises.push(request.url()));
  for (const event of ["pageerror", "dialog", "console"]) page.on(event, (what) => surprises.push(what));
  await page.goto(pathToFileURL(join(folder, "marks/index.html")).href);
  return { page, surprises };
}

test("the table sorts both ways, and pictures and feedback open", async (t) => {
  const { page, surprises } = await reportOn(t, CLASS);
  const column = (number) => page.locator(`#grades td:nth-child(${number})`).allTextContents();
  await page.getByRole("button", { name: "Points" }).click();
  assert.deepEqual(await column(4), ["held", "0", "7", "8", "8.5", "8.5", "10"]);
  await page.getByRole("button", { name: "Points" }).click();
  assert.deepEqual(await column(4), ["10", "8.5", "8.5", "8", "7", "0", "held"]);
  await page.getByRole("button", { name: "Student" }).click();
  assert.deepEqual((await column(1)).slice(0, 3), ["Student 8", "Student 9", "Student 10"]);
  assert.match(await page.locator(".mistakes tr").first().textContent(), /^misses rising diagonals3 students/);
  // Only the overview, as a listing would show an answer to the assignment.
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "report.png"), clip: { x: 0, y: 0, width: 1200, height: 775 } });

  await page.locator("#grades").getByRole("link", { name: "Student 9" }).click();
  await page.waitForFunction(() => [...document.querySelectorAll(":target img")].filter((image) => image.naturalWidth).length === 2);
  await page.locator(":target").getByRole("link", { name: "Feedback file" }).click();
  assert.match(await page.locator("h1").textContent(), /Student 9.*8\.5 of 10/);
  assert.deepEqual(surprises, []);
});

test("the report fits a tablet, and Esc closes a picture", async (t) => {
  const { page, surprises } = await reportOn(t, CLASS);
  await page.setViewportSize({ width: 768, height: 1024 });
  const overflows = (selector) => page.locator(selector).evaluate((element) => element.scrollWidth > element.clientWidth);
  assert.deepEqual([await overflows("html"), await overflows(".scrolls")], [false, false]);
  await page.locator(".enlarge").first().click();
  const box = await page.locator("dialog img").boundingBox();
  assert.ok(box.width > 600 && box.x >= 0 && box.y >= 0);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("dialog img").isVisible(), false);
  assert.deepEqual(surprises, []);
});

test("the report and a feedback page are accessible, down to 320 pixels", async (t) => {
  const { page } = await reportOn(t, CLASS);
  for (const name of ["the report", "the feedback"]) {
    for (const [width, colorScheme] of [[1200, "light"], [320, "dark"]]) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await assertAccessible(page, `${name} at ${width}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
    }
    if (name === "the report") await page.goto(await page.getByRole("link", { name: "Feedback file" }).nth(1).evaluate((link) => link.href));
  }
});

test("a student's code and messages stay text", async (t) => {
  const { page, surprises } = await reportOn(t, [HOSTILE]);
  assert.equal((await page.locator("pre").textContent()).trim(), HOSTILE);
  assert.equal(await page.locator("script").count(), 1);
  assert.deepEqual(surprises, []);
});
