// The app in a page, without Python.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { FOUR_SAFE, Tab, dist, fileAddress, launch, root, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const [file, site] = [fileAddress("checkboard.html"), await serve()];
const SOLVED = [".Q..", "...Q", "Q...", "..Q."];
const KEY = "checkboard.state";
const stored = (tab, text) => tab.until(() => tab.page.evaluate(([key, text]) => localStorage[key]?.includes(text), [KEY, text]));

for (const [place, address] of Object.entries({ file, site })) {
  test(`the assignment, from a ${place}`, async (t) => {
    const tab = await Tab.open(t, browser, address);
    await tab.reads("Place 4 queens safely");
    await tab.click(...FOUR_SAFE);
    await tab.reads("Solved");
    const png = await tab.downloads("queens-4x4-four-safe-queens.png", () => tab.press("Screenshot"));
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1280, 800]);
    await tab.click([0, 0], [3, 3]);
    await tab.says("The game is over");
    await tab.reads("The End");
    await tab.downloads("queens-4x4-the-end.png", () => tab.keys("s"));
    await tab.capture(`assignment-${place}`);
    await tab.press("Save zip");
    await tab.says("no code");
    const zip = await tab.downloads("n-queens-hand-in.zip", () => tab.press("Save zip"));
    assert.deepEqual(Tab.namesIn(zip), ["queens-4x4-four-safe-queens.png", "queens-4x4-the-end.png"]);

    await tab.keys("Control+z");
    await tab.reload();
    await tab.shows("rows", SOLVED);
    await tab.keys("Control+y");
    await tab.shows("the_end", true);
    const others = tab.requests.filter((url) => !url.startsWith(address) && !/^(data|blob):/.test(url));
    assert.deepEqual([...others, ...tab.requests.filter((url) => /\/python\//.test(url))], []);
  });

  test(`searches, from a ${place}`, async (t) => {
    const tab = await Tab.open(t, browser, address);
    await tab.press("Hint");
    await tab.reads("Proved: this can be finished");
    await tab.press("Knights");
    await tab.press("Most");
    await tab.press("Solve");
    await tab.shows("pieces", 32);
    await tab.keys("n 6 0 Enter v");
    await tab.until((trace) => trace.buttons.Cancel);
    const { frame } = tab.trace;
    await tab.until((trace) => trace.frame > frame + 10 && trace.buttons.Cancel);
    await tab.press("Cancel");
    await tab.until((trace) => !trace.buttons.Cancel && trace.pieces === 0);

    await tab.keys("4 w g");
    await tab.reads("Game 1,000");
    await tab.capture(`games-${place}`);
    await tab.keys("2 n 5 Enter w p x");
    await tab.shows("solved", true);
    await tab.keys("PageUp");
    await tab.shows("solved", false);
  });
}

test("a lesson follows a clicker, whose F5 does not reload the page", async (t) => {
  const tab = await Tab.open(t, browser, `${file}?lesson=walk&present&trace`);
  await tab.reads("These 14 knights");
  await tab.keys("PageDown PageDown PageDown PageDown PageDown");
  await tab.reads("Game 1,000");
  await tab.capture("lesson");
  await tab.keys("F5");
  await tab.press("Leave lesson");
  const text = "checkboard lesson: 1\nstop: From a file\n";
  await tab.opens("Open", { "week-3.txt": text });
  await tab.reads("From a file");
});

test("a reload keeps the place in a lesson, until the lesson is left", async (t) => {
  const tab = await Tab.open(t, browser, `${site}?lesson=backtracking&trace`);
  await tab.keys("PageDown PageDown PageDown PageDown PageDown");
  await tab.shows("step", 15);
  const { stop, rows } = tab.trace;
  await tab.reload();
  assert.deepEqual([tab.trace.stop, tab.trace.rows], [stop, rows]);

  await tab.page.goto(`${site}?trace`);
  await tab.opens("Open", { "week-3.txt": "checkboard lesson: 1\nstop: One\nstop: Two\n" });
  await tab.press("Next stop");
  await tab.shows("stop", [2, 2]);
  await tab.reload();
  await tab.reads("Two");
  await tab.press("Leave lesson");
  await tab.shows("stop", null);
  await tab.reload();
  assert.equal(tab.trace.stop, null);
});

test("a stop keeps its capitals, and a search becomes a GIF and a tree", async (t) => {
  const tab = await Tab.open(t, browser, file);
  await tab.keys("w x q H i Enter");
  await tab.press("Lessons");
  assert.match(String(await tab.downloads("my-lesson.txt", () => tab.press("Save my lesson"))), /stop: Hi\n/);
  await tab.press("Export");
  const gif = await tab.downloads("queens-4x4-board-steps-0-30.gif", () => tab.press("GIF"));
  assert.equal(String(gif.subarray(0, 6)), "GIF89a");
  await tab.press("Export");
  assert.match(String(await tab.downloads("queens-4x4-tree.svg", () => tab.press("Tree SVG"))), /dead end/);
});

test("the single file is small, and carries its licences", () => {
  assert(statSync(join(dist, "checkboard.html")).size < 5e6);
  const [plain, python] = ["checkboard.html", "checkboard-python.html"].map((name) => readFileSync(join(dist, name), "utf8"));
  assert(["miniquad", "tiny-skia", "SIL OPEN FONT"].every((name) => plain.includes(`\n${name}`)));
  assert(python.includes("Mozilla Public License") && !plain.includes("Mozilla Public License"));
});

test("a caption takes a paste, a held Backspace and a Mac's Option characters", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const tab = await Tab.open(t, browser, site, { permissions, userAgent: "Macintosh" });
  await tab.page.evaluate(() => navigator.clipboard.writeText("Is it 4!!!"));
  await tab.keys("q");
  await tab.until((trace) => trace.buttons.Add);
  await tab.keys("Control+v");
  for (let press = 0; press < 3; press++) await tab.page.keyboard.down("Backspace");
  await tab.page.keyboard.up("Backspace");
  await tab.page.dispatchEvent("canvas", "keydown", { key: "²", altKey: true });
  await tab.keys("Enter");
  await tab.press("Lessons");
  assert.match(String(await tab.downloads("my-lesson.txt", () => tab.press("Save my lesson"))), /^stop: Is it 4²$/m);
});

test("copy, paste, exports, and a dropped board", async (t) => {
  const tab = await Tab.open(t, browser, site, { permissions: ["clipboard-read", "clipboard-write"] });
  await tab.click(...FOUR_SAFE);
  await tab.keys("Control+c");
  await tab.says("Copied");
  await tab.press("Restart");
  await tab.shows("pieces", 0);
  await tab.keys("Control+v");
  await tab.shows("rows", SOLVED);
  await tab.keys("r e");
  await tab.press("Paste");
  await tab.until((trace) => trace.solved && !trace.buttons.Paste);
  await tab.press("Export");
  assert.match(String(await tab.downloads("queens-4x4-board.svg", () => tab.press("SVG"))), /<svg/);
  const text = String(await tab.downloads("queens-4x4.txt", () => tab.keys("Control+s")));
  await tab.press("Help");
  assert.match(String(await tab.downloads("checkboard-licences.txt", () => tab.press("Licences"))), /macroquad/);

  await tab.keys("2");
  await tab.shows("puzzle", "diagonals");
  const dataTransfer = await tab.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "échiquier.txt"));
    return transfer;
  }, text);
  await tab.page.dispatchEvent("canvas", "drop", { dataTransfer });
  await tab.shows("rows", SOLVED);
  await tab.opens("Open", { "mine.docx": "\0" });
  await tab.says("not Python code, a lesson or a board");
});

test("a page with no Python says where to find one", async (t) => {
  const tab = await Tab.open(t, browser, file);
  await tab.opens("Open your Python file", { "mine.py": "def check_board(board): pass" });
  await tab.says("checkboard-python.html");
});

test("a link restores a step, can be undone, and leaves the address once it is untrue", async (t) => {
  const sender = await Tab.open(t, browser, site, { permissions: ["clipboard-read", "clipboard-write"] });
  await sender.click(...FOUR_SAFE);
  await sender.keys(`w n 8 Enter ${"ArrowRight ".repeat(24)}e`);
  await sender.capture("export");
  await sender.press("Copy link");
  await sender.says("Copied the link");
  const link = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, sender.page.url());

  const reader = await Tab.open(t, browser, site);
  await reader.click([3, 3]);
  await reader.page.goto(link);
  await reader.shows("step", 24);
  await reader.reload();
  await reader.shows("rows", sender.trace.rows);
  await reader.press("Play");
  await reader.shows("rows", SOLVED);
  await reader.press("Undo");
  await reader.shows("rows", ["....", "....", "....", "...Q"]);
  assert(!reader.page.url().includes("#"));
  await reader.page.goto(link.replace("n=4", "n=<b>"));
  await reader.says("Cannot open the link");
});

test("two tabs lose neither's board", async (t) => {
  const first = await Tab.open(t, browser, site);
  const second = await Tab.open(t, browser, site, { context: first.context });
  await first.click(...FOUR_SAFE);
  await stored(second, '[3,2,"Q"]');
  await second.click([0, 0]);
  await stored(first, '[0,0,"Q"]');
  await first.reload();
  await first.shows("pieces", 1);
  await first.keys("Control+z Control+z");
  await first.shows("rows", SOLVED);
});

test("a desktop's state opens, and a damaged one is set aside", async (t) => {
  const tab = await Tab.open(t, browser, site);
  const state = readFileSync(join(root, "tests/fixtures/state-1-every-setting.json"), "utf8");
  const put = (text) => tab.page.evaluate(([key, text]) => (localStorage[key] = text), [KEY, text]);
  await put(state);
  await tab.reload();
  const { puzzle, scenes } = JSON.parse(state);
  await tab.until((trace) => trace.puzzle === puzzle && trace.pieces === scenes[puzzle].board.pieces.length);
  await put(state.slice(0, 99));
  await tab.reload();
  await tab.says("set aside");
  assert.equal(await tab.page.evaluate((key) => localStorage[`${key}.set-aside-1`], KEY), state.slice(0, 99));
});

const spoilers = {
  blocked: () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } }),
  full: () => {
    for (let size = 1 << 22, key = 0; size; key++) {
      try { localStorage[key] = "x".repeat(size); } catch { size >>= 1; }
    }
  },
};
for (const [state, prepare] of Object.entries(spoilers)) {
  test(`storage that is ${state} gives a message, and play goes on`, async (t) => {
    const tab = await Tab.open(t, browser, site, { prepare });
    await tab.click([0, 0]);
    await tab.says(`its storage is ${state}`);
    await tab.click([1, 1]);
    await tab.shows("the_end", true);
  });
}

test("a tablet takes taps either way up, with every pixel painted", async (t) => {
  const tab = await Tab.open(t, browser, file, { viewport: { width: 820, height: 1180 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });
  tab.isTouched = true;
  await tab.until(({ window_px: [width, height] }) => width === 1640 && height >= 2360);
  await tab.click(...FOUR_SAFE);
  await tab.shows("solved", true);
  await tab.capture("tablet-upright");
  await tab.page.setViewportSize({ width: 1180, height: 820 });
  await tab.until(({ window_px: [width, height] }) => width === 2360 && height >= 1640);
  await tab.opens("Open", { "board.txt": "[0, 1, 2, 3]" });
  await tab.shows("the_end", true);
  await tab.capture("tablet-sideways");
});

test("the browser keeps its own keys, and Tab can leave the page", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  await tab.keys("F5 F6 F11 F12 Control+r Control+l Control+f Control+Equal Control+Shift+C Alt+ArrowLeft ArrowLeft");
  assert.deepEqual(await tab.page.evaluate(() => window.taken), ["ArrowLeft"]);
  const tabStops = await tab.page.locator("[tabindex='0']").count();
  await tab.page.evaluate(() => document.body.append(Object.assign(document.createElement("button"), { id: "after" })));
  await tab.page.focus("#app");
  await tab.keys(Array(tabStops + 1).fill("Tab").join(" "));
  assert.equal(await tab.page.evaluate(() => document.activeElement.id), "after");
});

test("a browser without WebGL gets a sentence, and a loading state comes before all scripts", async (t) => {
  const plain = await launch(["--disable-3d-apis"]);
  t.after(() => plain.close());
  const page = await plain.newPage();
  await page.goto(file);
  await page.getByText("Checkboard needs WebGL").waitFor();
  const html = readFileSync(join(dist, "checkboard-python.html"), "utf8");
  assert(html.indexOf("Loading Checkboard") < html.indexOf("<script"));
});

test("each download has a name of its own, and a link to a file comes with a warning", async (t) => {
  const tab = await Tab.open(t, browser, fileAddress("checkboard.html"), { permissions: ["clipboard-write"] });
  for (const name of ["queens-4x4.txt", "queens-4x4-2.txt"]) await tab.downloads(name, () => tab.keys("Control+s"));
  await tab.keys("e");
  await tab.press("Copy link");
  await tab.says("works only on this computer");
});

test("a frame that may not download is never told that a file was saved", async (t) => {
  const tab = await Tab.open(t, browser, site);
  tab.trace = null;
  const frame = `<iframe sandbox="allow-scripts allow-same-origin" src="${site}?trace" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`;
  await tab.page.route("**/course", (route) => route.fulfill({ contentType: "text/html", body: frame }));
  await tab.page.goto(`${site}course`);
  await tab.press("Screenshot");
  await tab.says("open the page by itself");
  await tab.capture("framed");
  assert.doesNotMatch(tab.trace.message, /Saved/);
  tab.errors.length = 0;
});
