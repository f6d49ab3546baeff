// The code in the editor is never lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { Tab, assertAccessible, launch, serve } from "./driver.js";

const browser = await launch();
after(() => browser.close());
const site = await serve();
const assignment = `${site}?assignment&trace`;
const printing = (word) => `def check_board(board):\n    print("${word}")\n    return True`;

async function withCode(t, word, options) {
  const tab = await Tab.open(t, browser, assignment, options);
  await tab.press("Start a new file");
  await tab.writes(printing(word));
  await tab.shows("printed", `${word}\n`);
  return tab;
}

test("an opened file is downloaded byte for byte until it is edited", async (t) => {
  const tab = await Tab.open(t, browser, site);
  const bytes = Buffer.from("# caf\xe9\r\ndef check_board(b):\r\n\treturn True  ", "latin1");
  await tab.opens("Open", { "mine.py": bytes });
  await tab.reads("café");
  await tab.capture("editor-in-the-full-app");
  assert.deepEqual(await tab.downloads("mine.py", () => tab.press("Download")), bytes);
  await tab.editor.click();
  await tab.keys("Control+End x Control+z");
  await tab.reload();
  assert.deepEqual(await tab.downloads("mine.py", () => tab.press("Download")), bytes);
  await tab.editor.getByText("check_board").click();
  await tab.keys("End Enter 1");
  const edited = await tab.downloads("mine-2.py", () => tab.press("Download"));
  assert.equal(edited.toString(), "# café\r\ndef check_board(b):\r\n\t1\r\n\treturn True  ");
});

test("a helper joins the edited code, and a notebook opens without the editor", async (t) => {
  const tab = await withCode(t, "first");
  await tab.writes("import helper\ndef check_board(b):\n    print(helper.WORD)\n    return True");
  await tab.reads("open its file too");
  await tab.opens("Open", { "helper.py": "WORD = 'helped'" });
  await tab.shows("printed", "helped\n");
  await tab.reload();
  await tab.shows("printed", "helped\n");

  const notebook = JSON.stringify({ cells: [{ cell_type: "code", source: printing("cell") }] });
  await tab.opens("Open", { "mine.ipynb": notebook });
  await tab.reads("Opening mine.ipynb makes this browser forget");
  await tab.capture("editor-unsaved");
  await assertAccessible(tab.page, "the question");
  await tab.press("Discard edits");
  await tab.shows("printed", "cell\n");
  await tab.capture("editor-notebook");
  assert.equal(await tab.editor.count(), 0);
});

test("the code outlasts a crash, and Close forgets it", async (t) => {
  const first = await withCode(t, "kept");
  const session = await first.context.newCDPSession(first.page);
  await Promise.all([first.page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);

  const tab = await Tab.open(t, browser, assignment, { context: first.context });
  await tab.shows("printed", "kept\n");
  await tab.press("Close file");
  await tab.press("Close");
  await tab.until((trace) => trace.buttons["Close file"]);
  assert.equal(await tab.code(), printing("kept"));
  await tab.press("Close file");
  await tab.until((trace) => trace.buttons["Discard edits"]);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("Download")]);
  assert.equal(download.suggestedFilename(), "n_queens_sa.py");
  await tab.reads("Check that you have n_queens_sa.py as a file");
  await tab.press("Discard edits");
  await tab.shows("checker", null);
  await tab.until(() => tab.page.evaluate(() => Object.keys(localStorage).every((key) => key === "checkboard.state")));
});

test("a slip can be undone after a reload", async (t) => {
  const tab = await withCode(t, "precious");
  await tab.keys("ArrowLeft Control+a x");
  await tab.reload();
  await tab.editor.click();
  await tab.keys("Control+z");
  await tab.shows("printed", "precious\n");
});

test("a second tab follows the first, and says so", async (t) => {
  const first = await withCode(t, "first");
  const second = await Tab.open(t, browser, assignment, { context: first.context });
  await second.writes(printing("second"));
  await first.says("Another tab has changed n_queens_sa.py");
  await first.until(async () => (await first.code()) === printing("second"));
});

test("blocked storage is named, and the download is offered", async (t) => {
  const prepare = () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("no", "SecurityError");
    };
  };
  const tab = await withCode(t, "unkept", { prepare });
  await tab.reads("This browser cannot keep your code, because its storage is blocked. Download it.");
  await tab.capture("editor-blocked");
  const bytes = await tab.downloads("n_queens_sa.py", () => tab.press("Download"));
  assert.equal(bytes.toString(), printing("unkept"));

  await tab.writes(printing("later"));
  await tab.shows("printed", "later\n");
  await tab.page.evaluate(() => document.querySelector("canvas").dispatchEvent(new Event("webglcontextlost")));
  assert.equal(await tab.page.getByLabel("copy it first").inputValue(), printing("later"));
});

test("an endless loop that is half typed holds up neither the board nor the next edit", async (t) => {
  const tab = await withCode(t, "before");
  await tab.writes("def check_board(board):\n    return sum(range(10**15))");
  await tab.reads("Waiting for its answer");
  await tab.click([0, 0], [0, 1], [0, 2]);
  await tab.shows("pieces", 3);
  await tab.writes(printing("after"));
  await tab.shows("printed", "after\n");
});

test("a link holds no code", async (t) => {
  const tab = await Tab.open(t, browser, site, { permissions: ["clipboard-write"] });
  const copiesLink = async () => {
    await tab.press("Export");
    await tab.press("Copy link");
    await tab.says("Copied the link");
    return tab.page.url();
  };
  const withoutCode = await copiesLink();
  await tab.press("Start a new file");
  await tab.writes(printing("private"));
  await tab.shows("printed", "private\n");
  assert.equal(await copiesLink(), withoutCode);
});
