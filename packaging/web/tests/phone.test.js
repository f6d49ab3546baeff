// The scrolling layout, by touch.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { FOUR_SAFE, Tab, assertAccessible, launch, root, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const site = await serve();
const RIGHT = readFileSync(join(root, "tests/submissions/pairs.py"), "utf8");

function onAPhone(t, [width, height], address = site) {
  return Tab.open(t, browser, address, { viewport: { width, height }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
}

const square = (tab, [row, col]) => tab.page.getByRole("gridcell", { name: `Row ${row}, column ${col}:` });

async function taps(tab, name) {
  // A second tap at once, on what has come under the finger, would count as a double tap.
  await sleep(450);
  await tab.page.getByRole("button", { name, exact: true }).tap();
}

async function swipe(tab, from, to) {
  const session = await tab.context.newCDPSession(tab.page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  for (let step = 1; step <= 10; step++) {
    await touch("touchMove", { x: from.x + ((to.x - from.x) * step) / 10, y: from.y + ((to.y - from.y) * step) / 10 });
    await sleep(20);
  }
  await touch("touchEnd");
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const size of [[320, 568], [844, 390]]) {
  test(`the assignment on a phone of ${size.join(" by ")}`, async (t) => {
    const tab = await onAPhone(t, size);
    await tab.opens("", { "queens.py": RIGHT }, () => taps(tab, "Open your Python file"));
    await tab.reads("the rules agree");
    await taps(tab, "Dismiss");
    await sleep(450);
    for (const place of FOUR_SAFE) await square(tab, place).tap();
    await tab.downloads("queens-4x4-four-safe-queens.png", () => taps(tab, "Screenshot"));
    await taps(tab, "Dismiss");
    await sleep(450);
    await square(tab, [0, 0]).tap();
    await tab.shows("the_end", true);
    await tab.capture(`phone-${size[0]}`);
    await tab.downloads("queens-4x4-the-end.png", () => taps(tab, "Screenshot"));
    await assertAccessible(tab.page, "a message");
    await taps(tab, "Dismiss");
    await taps(tab, "Test my checker");
    await tab.reads("Test passed");
    const zip = await tab.downloads("n-queens-hand-in.zip", () => taps(tab, "Save zip"));
    assert.equal(Tab.namesIn(zip).length, 3);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), size[0]);
  });
}

test("the board and its verdict fit on a phone's first screen", async (t) => {
  const tab = await onAPhone(t, [390, 664]);
  await square(tab, [0, 1]).tap();
  await square(tab, [1, 0]).tap();
  await tab.shows("the_end", true);
  const reason = await tab.page.locator("main").getByText("share a rising diagonal").first().boundingBox();
  assert.ok(reason.y + reason.height <= 664);
  if (process.env.SCREENSHOTS) {
    await sleep(1000);
    await tab.page.screenshot({ path: join(process.env.SCREENSHOTS, "phone.png"), scale: "css" });
  }
});

test("a swipe over the board scrolls the page, and one from a piece moves the piece", async (t) => {
  const tab = await onAPhone(t, [390, 664]);
  await square(tab, [0, 0]).tap();
  await tab.shows("pieces", 1);
  await swipe(tab, await middleOf(square(tab, [0, 0])), await middleOf(square(tab, [2, 0])));
  await tab.shows("rows", ["....", "....", "Q...", "...."]);
  await swipe(tab, await middleOf(square(tab, [3, 3])), await middleOf(square(tab, [1, 3])));
  await tab.until(() => tab.page.evaluate(() => scrollY > 100));
  assert.equal(tab.trace.pieces, 1);
});

test("the menus lead to every scene, and a lesson's link can be followed to its end", async (t) => {
  const tab = await onAPhone(t, [360, 640]);
  await taps(tab, "Queens");
  await assertAccessible(tab.page, "the menu of puzzles");
  await taps(tab, "Knights");
  await taps(tab, "Watch");
  await taps(tab, "1,000 games");
  await tab.reads("Game 1,000");
  await taps(tab, "More");
  await taps(tab, "Export");
  await tab.downloads("knights-8x8.txt", () => taps(tab, "Text"));

  const lesson = await onAPhone(t, [360, 640], `${site}?lesson=queens&trace`);
  const next = await middleOf(lesson.page.getByRole("button", { name: "Next", exact: true }));
  for (let stop = 2, last = lesson.trace.stop[1]; stop <= last; stop++) {
    await lesson.page.touchscreen.tap(next.x, next.y);
    await lesson.shows("stop", [stop, last]);
  }
});
