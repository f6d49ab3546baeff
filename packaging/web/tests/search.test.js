// A student writes their own search in the page, and watches it.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Tab, assertAccessible, launch, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const site = await serve();
const FIRST_TRY = `for value in (1, 2) if index < N * N else ():
        cells[index] = value
        extend(index + 1)`;
const COLUMNS_ONLY = `def place(cols):
    print(cols)
    for col in range(4):
        if col not in cols:
            place(cols + [col])
place([])
`;

test("the starter is filled in, its fault is found, and a reload brings it back", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.press("Diagonals");
  await tab.shows("puzzle", "diagonals");
  await tab.press("Start a new file");
  await tab.reads("Write the search");
  await tab.capture("search-starter");
  const written = (await tab.code()).replace(/pass .*/, FIRST_TRY);
  await tab.writes(written);
  await tab.reads("In call 6, the diagonals in (0, 0) and (1, 1) touch");
  await tab.press("Go to the call");
  await tab.shows("pieces", 5);
  await tab.marks("step", "extend(index + 1)");
  await tab.capture("search-conflict");
  await assertAccessible(tab.page, "the search");

  await tab.press("Export");
  const gif = await tab.downloads("diagonals-3x3-tree-steps-0-6.gif", () => tab.press("Tree GIF"));
  assert.equal(gif.subarray(0, 3).toString(), "GIF");
  await tab.reload();
  await tab.reads("It went deeper from an illegal board");

  await tab.writes(written.replace("N = 3", "N = 5").replace("(1, 2)", "(0, 0)"));
  await tab.reads("No fault in the first 20,000 calls");
  await tab.writes(written.replace("cells[index] = value", "while True: pass"));
  await tab.reads("It ran out of time");
  await tab.writes(written.replace("index + 1", "index"));
  await tab.reads("RecursionError");
});

test("on a phone, an opened search is asked about before it is judged", async (t) => {
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
  const tab = await Tab.open(t, browser, site, phone);
  const tap = (name) => tab.page.getByRole("button", { name }).tap();
  await tab.opens("", { "mine.py": COLUMNS_ONLY }, () => tap("Open your Python file"));
  await tab.reads("Is this your board?");
  await tab.capture("search-phone");
  await assertAccessible(tab.page, "the question");
  await tap("Yes, this is my board");
  await tab.reads("In call 3, the queens on (0, 0) and (1, 1) attack each other");
  await tab.capture("search-phone-judged");
});
