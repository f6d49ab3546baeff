// The built pages in Chromium, driven by real clicks and followed through `?trace`.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const dist = join(root, "target/dist");
export const fileAddress = (name) => pathToFileURL(join(dist, name)).href;
export const FOUR_SAFE = [[0, 1], [1, 3], [2, 0], [3, 2]];

export function launch(args = []) {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? candidates.find(existsSync), args });
}

/** Serves the site on localhost, and returns its address. `intercept` may answer a request first. */
export async function serve(intercept = () => false) {
  const server = createServer((request, response) => {
    if (intercept(request, response)) return;
    const name = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const path = join(dist, "web", name);
    if (!existsSync(path)) return response.writeHead(404).end();
    const type = extname(path) === ".html" ? "text/html" : "application/octet-stream";
    response.writeHead(200, { "Content-Type": type }).end(readFileSync(path));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Checks a page against WCAG 2.1 AA, and against axe's own advice. */
export async function assertAccessible(page, screen) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "best-practice"];
  const { violations } = await new AxeBuilder({ page }).withTags(tags).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  assert.deepEqual(found, [], screen);
}

export class Tab {
  trace = null;
  messages = [];
  errors = [];
  requests = [];
  folder = mkdtempSync(join(tmpdir(), "checkboard-"));

  /** Opens `address` in a context of its own, unless one is given. The test closes it. */
  static async open(test, browser, address, { context, prepare, ...options } = {}) {
    const tab = new Tab();
    tab.context = context ?? (await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options }));
    tab.page = await tab.context.newPage();
    test.after(async () => {
      await tab.context.close();
      rmSync(tab.folder, { recursive: true });
      assert.deepEqual(tab.errors, []);
    });
    tab.page.on("console", (line) => {
      if (line.type() === "error") tab.errors.push(line.text());
      if (!line.text().startsWith("{")) return;
      tab.trace = JSON.parse(line.text());
      tab.messages.push(tab.trace.message);
    });
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    // Listening from the start, so that no dialog opens before Playwright can catch it.
    tab.page.on("filechooser", () => {});
    tab.page.on("request", (request) => tab.requests.push(request.url()));
    if (prepare) await tab.page.addInitScript(prepare);
    await tab.page.goto(address.includes("?") ? address : `${address}?trace`);
    await tab.until((trace) => trace);
    return tab;
  }

  async until(isReached) {
    for (const started = Date.now(); !this.trace || !(await isReached(this.trace)); await sleep(5)) {
      const state = JSON.stringify({ ...this.trace, buttons: undefined, errors: this.errors });
      assert(Date.now() - started < (process.env.PATIENCE ?? 120) * 1000, `still waiting for ${isReached}, at ${state}`);
    }
  }

  shows(key, value) {
    return this.until((trace) => JSON.stringify(trace[key]) === JSON.stringify(value));
  }

  says(words) {
    return this.until((trace) => trace.message?.includes(words));
  }

  /** Waits for words among the page's elements. */
  reads(words) {
    return this.until(async () => (await this.page.locator("#elements").textContent()).includes(words));
  }

  /** Waits for words in the live region. */
  hears(words) {
    return this.until(async () => (await this.page.getByRole("status").textContent()).includes(words));
  }

  /** Presses Tab until the element with this role and name has the focus. */
  async tabsTo(role, name) {
    const wanted = this.page.getByRole(role, { name, exact: typeof name === "string" });
    await wanted.first().waitFor();
    for (let presses = 0; !(await wanted.and(this.page.locator(":focus")).count()); presses++) {
      assert(presses < 100, `Tab never reaches the ${role} ${name}`);
      await this.page.keyboard.press("Tab");
    }
  }

  async enters(name) {
    await this.until(() => this.page.getByRole("button", { name, exact: true }).isEnabled());
    await this.tabsTo("button", name);
    await this.keys("Enter");
  }

  /** Counts the changes to an element, and to all that it holds, over 1.5 s. */
  changesIn(selector) {
    return this.page.locator(selector).evaluate(async (element) => {
      let changes = 0;
      const options = { subtree: true, attributes: true, childList: true, characterData: true };
      new MutationObserver((records) => (changes += records.length)).observe(element, options);
      await new Promise((resolve) => setTimeout(resolve, 1500));
      return changes;
    });
  }

  async reload() {
    this.trace = null;
    await this.page.reload();
    await this.until((trace) => trace);
  }

  async hit([x, y]) {
    const scale = this.trace.window_px[0] / this.page.viewportSize().width;
    if (this.isTouched) await this.page.touchscreen.tap(x / scale, y / scale);
    else await this.page.mouse.click(x / scale, y / scale);
  }

  async click(...squares) {
    const { board_px: [x, y, side], n } = this.trace;
    for (const [row, col] of squares) await this.hit([x + ((col + 0.5) * side) / n, y + ((row + 0.5) * side) / n]);
  }

  async press(name) {
    await this.until((trace) => trace.buttons[name]);
    const [x, y, w, h] = this.trace.buttons[name];
    await this.hit([x + w / 2, y + h / 2]);
  }

  async keys(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Presses a button, and chooses these files, by name, in the dialog that it opens. */
  async opens(button, files, press = () => this.press(button)) {
    const paths = Object.entries(files).map(([name, text]) => {
      writeFileSync(join(this.folder, name), text);
      return join(this.folder, name);
    });
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), press()]);
    await chooser.setFiles(paths);
  }

  get editor() {
    return this.page.getByRole("textbox", { name: "Python code" });
  }

  /** The editor's text. It has to be short enough for every line to be drawn. */
  async code() {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  /** Replaces the editor's text, as pasting would. */
  async writes(text) {
    await this.editor.click();
    await this.keys("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async marks(reason, words) {
    await this.until(() => this.editor.locator(`.marked-${reason}`, { hasText: words }).count());
  }

  async downloads(name, act) {
    const [download] = await Promise.all([this.page.waitForEvent("download", { timeout: 120_000 }), act()]);
    assert.equal(download.suggestedFilename(), name);
    await this.says(name);
    await download.saveAs(join(this.folder, name));
    return readFileSync(join(this.folder, name));
  }

  /** The names in the zip that it downloaded. */
  static namesIn(zip) {
    const entries = zip.toString("latin1").split("PK\x01\x02").slice(1);
    return entries.map((entry) => entry.slice(42, 42 + entry.charCodeAt(24)));
  }

  async capture(name) {
    if (!process.env.CAPTURES) return;
    await sleep(400);
    await this.page.screenshot({ path: join(process.env.CAPTURES, `${name}.png`) });
  }
}
