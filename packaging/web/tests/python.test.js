// The student's file, in Pyodide.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { FOUR_SAFE, Tab, fileAddress, launch, root, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const [file, site] = [fileAddress("checkboard-python.html"), await serve()];

for (const [place, address] of Object.entries({ file, site })) {
  test(`a beginner finds four bugs and hands in, from a ${place}`, async (t) => {
    const tab = await Tab.open(t, browser, address, { offline: place === "file" });
    let source = readFileSync(join(root, "tests/submissions/four_bugs.txt"), "utf8");
    const mend = (old, mended) => tab.opens("Reopen", { "queens.py": (source = source.replace(old, mended)) });
    await tab.opens("Open your Python file", { "queens.py": source });
    await tab.reads("SyntaxError");
    assert(tab.messages.some((message) => message?.startsWith("Loading Python")));

    await mend("def check_board(board)\n", "def check_board(board):\n");
    await tab.reads("IndexError: list index out of range (line 11)");
    await tab.capture(`exception-${place}`);
    await tab.press("Step through");
    await tab.shows("code_line", 17);
    await tab.press("Jump to the return");
    await tab.until((trace) => trace.code_line === 11 && trace.printed.endsWith("looking at 0 4\n"));
    await tab.capture(`stepping-${place}`);
    await tab.press("Back to playing");
    await tab.shows("code_line", null);

    await mend("range(N + 1)", "range(N)");
    await tab.shows("return_line", 24);
    await tab.press("Test my checker");
    await tab.reads("It returns False, but no queens attack");
    await mend("range(i, ", "range(i + 1, ");
    await tab.shows("return_line", 24);
    await tab.press("Test my checker");
    await tab.reads("It returns True, but these queens attack");
    await mend("r2 - c2:", "r2 - c2 or r1 + c1 == r2 + c2:");
    await tab.shows("the_end", true);

    await tab.press("Restart");
    await tab.click(...FOUR_SAFE);
    await tab.downloads("queens-4x4-four-safe-queens.png", () => tab.press("Screenshot"));
    await tab.click([0, 0]);
    await tab.downloads("queens-4x4-the-end.png", () => tab.press("Screenshot"));
    const zip = await tab.downloads("n-queens-hand-in.zip", () => tab.press("Save zip"));
    assert.deepEqual(Tab.namesIn(zip), ["queens.py", "queens-4x4-four-safe-queens.png", "queens-4x4-the-end.png"]);
    assert.deepEqual(tab.requests.filter((url) => !url.startsWith(address) && !/^(data|blob):/.test(url)), []);
  });
}

test("no file freezes the page or spoils the next", async (t) => {
  const tab = await Tab.open(t, browser, site);
  const opens = (body) => tab.opens("Open", { "mine.py": `def check_board(board):\n    ${body}\n` });
  await opens("while True: pass");
  await tab.shows("checker", "mine.py");
  const { frame } = tab.trace;
  await tab.press("Step through");
  await tab.reads("was cut off");
  await tab.press("Back to playing");
  await tab.reads("does not answer in time");
  assert(tab.trace.frame > frame + 20);

  await opens("import os; os._exit(1)");
  await tab.reads("crashes Python");
  await opens("return sum(range(10**15))");
  await tab.reads("does not answer in time");
  await opens("import builtins; builtins.pow = None; import numpy");
  await tab.reads("only the standard library");
  await tab.opens("Open", { "helper.py": "N = 4\ndef size(b): return pow(len(b), 1)", "mine.py": "from helper import *\ndef check_board(b):\n    print(size(b), 'é')\n    return True" });
  await tab.shows("printed", "4 é\n");
});

test("opening the file again waits neither for clicks nor for the stuck call", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.opens("Open", { "mine.py": "def check_board(board):\n    return sum(range(10**15))" });
  await tab.shows("checker", "mine.py");
  await tab.click([0, 0], [1, 2]);
  await tab.says("are waiting");
  await tab.opens("Reopen", { "mine.py": "def check_board(board):\n    print('mended')\n    return True" });
  await tab.shows("printed", "mended\n");
  assert.deepEqual(tab.trace.rows, ["....", "....", "....", "...."]);
});

test("a failed download of Python stays on screen while the other files arrive", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.page.route("**/pyodide.mjs", (route) => route.fulfill({ status: 404 }));
  await tab.opens("Open", { "mine.py": "def check_board(board): return True" });
  await tab.says("could not be fetched");
  await sleep(2000);
  assert.match(tab.trace.message, /could not be fetched/);
  tab.errors.length = 0;
});

test("Python starts without a snapshot where those fail", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.page.route("**/pyodide.mjs", async (route) => {
    const source = await (await route.fetch()).text();
    const exported = /(\w+) as loadPyodide/.exec(source);
    const failing = `const failing = async (options) => {
      if (options._makeSnapshot || options._loadSnapshot) throw new Error("no snapshots");
      return ${exported[1]}(options);
    };`;
    await route.fulfill({ body: failing + source.replace(exported[0], "failing as loadPyodide") });
  });
  await tab.opens("Open", { "mine.py": "def check_board(board):\n    print('plain')\n    return True" });
  await tab.shows("printed", "plain\n");
});

test("a policy that blocks workers is named, with the way round it", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.page.route("**/?trace", async (route) => {
    const headers = { "Content-Type": "text/html", "Content-Security-Policy": "script-src 'self' 'unsafe-inline' 'unsafe-eval'" };
    await route.fulfill({ response: await route.fetch(), headers });
  });
  await tab.reload();
  await tab.press("Solve");
  await tab.says("The search has stopped: this site does not let the page work in the background");
  await tab.opens("Open", { "mine.py": "def check_board(board): return True" });
  await tab.until((trace) => /mine\.py.*open the page by itself/.test(trace.message));
  tab.errors.length = 0;
});

test("a missing helper is asked for, and can be chosen by itself", async (t) => {
  const tab = await Tab.open(t, browser, site);
  await tab.opens("Open", { "mine.py": "import helper\ndef check_board(b):\n    print(helper.WORD)\n    return True" });
  await tab.reads("open its file too");
  await tab.capture("missing-helper");
  for (const word of ["first", "second"]) {
    await tab.opens("Reopen", { "helper.py": `WORD = "${word}"` });
    await tab.shows("printed", `${word}\n`);
    assert.equal(tab.trace.checker, "mine.py");
  }
});
