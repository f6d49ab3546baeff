// The assignment in each engine, by real input.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Desktop, ENGINES } from "./desktop.js";
import { FOUR_SAFE, Tab, root } from "./driver.js";

const RIGHT = readFileSync(join(root, "tests/submissions/pairs.py"), "utf8");

for (const engine of Object.keys(ENGINES)) {
  test(`opening a file, typing, the test, Copy and the hand-in, in ${engine}`, async (t) => {
    const desktop = await Desktop.open(t, engine);
    await desktop.opens("Open your Python file", "queens.py", RIGHT);
    await desktop.reads("the rules agree");
    const [x, y] = desktop.trace.buttons.Download;
    await desktop.hit([x, y + 80]);
    desktop.run("xdotool", "key", "ctrl+End");
    desktop.run("xdotool", "type", "--delay", 80, "class");
    await desktop.reads("Python cannot read line");
    desktop.run("xdotool", "key", "Home", "numbersign");
    await desktop.reads("the rules agree");
    assert.equal((await desktop.downloads("Download", "queens.py")).toString(), `${RIGHT}#class`);
    await desktop.press("Test my checker");
    await desktop.reads("Test passed");

    await desktop.click(...FOUR_SAFE);
    await desktop.reads("Solved");
    await desktop.press("Export");
    await desktop.press("Positions");
    await desktop.says("Copied the board");
    assert.equal(desktop.clipboard().trim(), "[1, 3, 0, 2]");
    await desktop.press("Export");
    await desktop.press("Copy link");
    await desktop.says("Copied the link");
    assert.match(desktop.clipboard(), /^http:.*#/);

    await desktop.downloads("Screenshot", "queens-4x4-four-safe-queens.png");
    await desktop.click([0, 0]);
    await desktop.reads("The End");
    desktop.capture(engine);
    await desktop.downloads("Screenshot", "queens-4x4-the-end.png");
    const zip = await desktop.downloads("Save zip", "n-queens-hand-in.zip");
    assert.deepEqual(Tab.namesIn(zip), ["queens.py", "queens-4x4-four-safe-queens.png", "queens-4x4-the-end.png"]);
  });
}
