// The assignment's own page: from no file to the zip, by real input.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { FOUR_SAFE, Tab, assertAccessible, dist, fileAddress, launch, root, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const [file, site] = [fileAddress("checkboard-assignment.html"), await serve()];

test("from no file, through a syntax error, a logic bug and a reload, to a zip that gets 10", async (t) => {
  assert.ok(statSync(join(dist, "checkboard-assignment.html")).size < 12_000_000);
  const tab = await Tab.open(t, browser, file, { offline: true });
  const types = (text) => tab.page.keyboard.type(text);
  await tab.capture("assignment-start");
  assert.ok((await tab.page.getByRole("button").count()) <= 13, "the board is one more control");
  await assertAccessible(tab.page, "the start");
  await tab.press("The task");
  await tab.reads("No rising diagonal");
  await tab.capture("assignment-task");
  await assertAccessible(tab.page, "the task");
  await tab.keys("Escape");

  await tab.page.getByRole("button", { name: "Start a new file" }).dblclick();
  await tab.reads("Make it return True");
  assert.equal(tab.trace.the_end, false);
  await tab.capture("assignment-starter");
  await types("queens = []\nfor r in range(N)");
  await tab.reads("Python cannot read line 10 yet");
  await tab.marks("error", "for r in range(N)");
  await tab.capture("assignment-half-typed");
  await assertAccessible(tab.page, "a syntax error");
  await tab.click([0, 1], [1, 0]);
  await tab.shows("pieces", 2);

  await tab.editor.getByText("range").click();
  await tab.keys("End");
  await types(":\nfor c in range(N):\nif board[r][c]:\nfor a, b in queens:\n");
  await types("if a == r or b == c or a - b == r - c:\nreturn False\n");
  await tab.keys("Shift+Tab Shift+Tab");
  await types("queens.append((r, c))\n");
  await tab.keys("Backspace Backspace Backspace");
  await types("print(queens)\nreturn True");
  await tab.reads("It returns True, but these queens attack");
  await tab.marks("answer", "return True");
  await tab.shows("printed", "[(0, 1), (1, 0)]\n");
  assert.deepEqual([tab.trace.n, tab.trace.pieces], [4, 2], "the letter keys stay out of the editor");
  await tab.capture("assignment-wrong");
  await assertAccessible(tab.page, "the editor");
  await tab.press("Test my checker");
  await tab.reads("it misses rising diagonals");
  await tab.capture("assignment-finding");

  await tab.reload();
  await tab.reads("it misses rising diagonals");
  await tab.press("Step through");
  await tab.marks("step", "queens = []");
  await tab.press("Step");
  await tab.marks("step", "for r in range(N):");
  await tab.capture("assignment-step");
  await assertAccessible(tab.page, "Step through");
  await tab.press("Back to playing");
  await tab.editor.locator(".cm-line", { hasText: "if a == r" }).click();
  await tab.keys("End ArrowLeft");
  await types(" or a + b == r + c");
  await tab.shows("the_end", true);

  await tab.downloads("queens-4x4-the-end.png", () => tab.press("Screenshot"));
  await tab.press("Restart");
  await tab.click(...FOUR_SAFE);
  await tab.downloads("queens-4x4-four-safe-queens.png", () => tab.press("Screenshot"));
  await tab.editor.click();
  await tab.keys("Control+Home");
  await types("# By me\n");
  await tab.reload();
  await tab.capture("assignment-ready");
  const zip = await tab.downloads("n-queens-hand-in.zip", () => tab.press("Save zip"));
  assert.deepEqual(Tab.namesIn(zip), ["n_queens_sa.py", "queens-4x4-four-safe-queens.png", "queens-4x4-the-end.png"]);
  const args = ["grade", join(tab.folder, "n-queens-hand-in.zip"), "--json"];
  const { submissions } = JSON.parse(execFileSync(join(root, "target/debug/checkboard"), args, { stdio: "pipe" }));
  assert.deepEqual([submissions[0].points, submissions[0].held], [10, null]);
  assert.deepEqual(tab.requests.filter((url) => !url.startsWith(file) && !/^(data|blob):/.test(url)), []);
});

test("the line that answered wrongly is marked, above what was printed", async (t) => {
  const tab = await Tab.open(t, browser, file);
  await tab.press("Start a new file");
  // This goes into the docs, so it is far from an answer.
  const lines = ["def check_board(board):", "    # So far, this looks only along the rows.", "    for row in board:"];
  lines.push("        print(row)", "        if row.count(True) > 1:", "            return False", "    return True", "");
  await tab.writes(lines.join("\n"));
  await tab.click([0, 1], [1, 0]);
  await tab.reads("It returns True, but these queens attack");
  await tab.marks("answer", "return True");
  await tab.reads("[True, False, False, False]");
  if (process.env.SCREENSHOTS) {
    await tab.keys("Escape");
    await tab.page.mouse.move(0, 0);
    await tab.shows("message", null);
    await tab.page.screenshot({ path: join(process.env.SCREENSHOTS, "assignment.png") });
  }
});

test("the editor is reached, used and left by the keyboard alone", async (t) => {
  const tab = await Tab.open(t, browser, `${site}?assignment&trace`);
  await tab.enters("Start a new file");
  await tab.until(() => tab.editor.and(tab.page.locator(":focus")).count());
  const starter = await tab.code();
  await tab.tabsTo("button", "Step through");
  await tab.tabsTo("textbox", "Python code");
  assert.equal(await tab.code(), starter, "Tab only passes through");

  await tab.keys("Control+End Tab");
  await tab.page.keyboard.type("return 1 +");
  await tab.hears("Python cannot read line 10 yet");
  await tab.downloads("n_queens_sa.py", () => tab.keys("Control+s"));
  await tab.keys("Escape");
  await tab.tabsTo("button", "Test my checker");
  assert.equal(await tab.code(), `${starter}    return 1 +`);
});

for (const [width, height] of [[1180, 820], [820, 1180], [320, 568]]) {
  test(`code is written by touch at ${width} by ${height}`, async (t) => {
    const options = { viewport: { width, height }, hasTouch: true, isMobile: true };
    const tab = await Tab.open(t, browser, `${site}?assignment&trace`, options);
    await tab.capture(`assignment-touch-${width}-start`);
    await tab.page.getByRole("button", { name: "Start a new file" }).tap();
    await tab.reads("Make it return True");
    await tab.editor.getByText("pass").tap();
    await tab.keys("Control+End");
    await tab.page.keyboard.insertText("    return True");
    await tab.marks("answer", "return True");
    await tab.capture(`assignment-touch-${width}`);
    await assertAccessible(tab.page, "the editor");
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}
