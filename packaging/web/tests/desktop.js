// A real browser on a display of its own, worked with xdotool. Events from a script are no user's
// gesture, so only this shows whether a browser lets the page open a dialog, copy and download.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

import { dist, root, serve } from "./driver.js";

/** Runs in the page, before the app. It posts the trace, the page's place on the screen, and trouble. */
function report() {
  let posted = Promise.resolve();
  const post = (what) => (posted = posted.then(() => fetch("report", { method: "POST", body: JSON.stringify(what) })));
  console.log = (line) => post({ trace: JSON.parse(line), words: document.getElementById("elements").textContent });
  window.alert = (error) => post({ error });
  addEventListener("error", (event) => post({ error: event.message }));
  addEventListener("mousemove", (event) => post({ corner: [event.screenX - event.clientX, event.screenY - event.clientY] }), { once: true });
}

/** For each engine, a function that prepares a profile and returns the command to start it with. */
export const ENGINES = {
  Chromium(address, profile, downloads) {
    mkdirSync(join(profile, "Default"));
    writeFileSync(join(profile, "Default/Preferences"), JSON.stringify({ download: { default_directory: downloads } }));
    const flags = ["no-sandbox", "test-type", "no-first-run", "disable-background-networking", "disable-dev-shm-usage",
      "use-angle=swiftshader", "enable-unsafe-swiftshader", "start-maximized", `user-data-dir=${profile}`, `app=${address}`];
    return [process.env.CHROMIUM ?? "chromium", ...flags.map((flag) => `--${flag}`)];
  },
  Firefox(address, profile, downloads) {
    const preferences = {
      "browser.download.dir": downloads,
      "browser.download.folderList": 2,
      "browser.download.alwaysOpenPanel": false,
      "browser.aboutwelcome.enabled": false,
      "browser.preonboarding.enabled": false,
      "browser.startup.homepage_override.mstone": "ignore",
      "datareporting.policy.dataSubmissionEnabled": false,
      "network.captive-portal-service.enabled": false,
      "termsofuse.bypassNotification": true,
      "webgl.force-enabled": true,
    };
    const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
    writeFileSync(join(profile, "user.js"), lines.join(""));
    return ["firefox-esr", "--no-remote", "--profile", profile, "--kiosk", address];
  },
  WebKitGTK: (address, _profile, downloads) => ["/usr/bin/python3", join(root, "packaging/web/tests/webkit.py"), address, downloads],
};

export class Desktop {
  trace = null;
  words = "";
  corner = null;
  errors = [];
  children = [];
  folder = mkdtempSync(join(tmpdir(), "checkboard-"));
  env = { ...process.env, HOME: this.folder, LIBGL_ALWAYS_SOFTWARE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" };

  /** Opens the site in one of the `ENGINES`. The test closes it. */
  static async open(test, engine) {
    const desktop = new Desktop();
    test.after(() => desktop.close());
    const site = await serve((request, response) => desktop.intercept(request, response));
    const server = desktop.start(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]);
    desktop.env.DISPLAY = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
    desktop.start(["openbox"]);
    const [profile, downloads] = ["profile", "downloads"].map((name) => join(desktop.folder, name));
    [profile, downloads].forEach((path) => mkdirSync(path));
    desktop.start(ENGINES[engine](`${site}?trace`, profile, downloads));
    await desktop.until(() => desktop.trace?.window_px[0] > 1200);
    await desktop.until(() => {
      desktop.run("xdotool", "mousemove", 4, 400, "mousemove", 5, 410);
      return desktop.corner;
    });
    return desktop;
  }

  intercept(request, response) {
    if (request.url === "/?trace") {
      const page = readFileSync(join(dist, "web/index.html"), "utf8").replace("<body>", () => `<body><script>(${report})()</script>`);
      return response.writeHead(200, { "Content-Type": "text/html" }).end(page);
    }
    if (request.url !== "/report") return false;
    text(request).then((body) => {
      const { error, ...state } = JSON.parse(body);
      if (error) this.errors.push(error);
      Object.assign(this, state);
      response.end();
    }, () => response.end());
    return true;
  }

  start([command, ...args]) {
    const child = spawn(command, args, { env: this.env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
    child.stdout.resume();
    this.children.push(child);
    return child;
  }

  run(command, ...args) {
    return execFileSync(command, args.map(String), { env: this.env, encoding: "utf8", timeout: 30_000 });
  }

  async close() {
    this.capture("desktop");
    for (const child of this.children.reverse()) {
      if (!child.pid || child.exitCode !== null || child.signalCode) continue;
      process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
      await once(child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
    assert.deepEqual(this.errors, []);
  }

  capture(name) {
    if (process.env.CAPTURES) this.run("import", "-window", "root", join(process.env.CAPTURES, `${name}.png`));
  }

  async until(isReached) {
    for (const started = Date.now(); !isReached(); await sleep(50)) {
      const state = JSON.stringify([this.trace?.message, this.words, this.errors]);
      assert(Date.now() - started < (process.env.PATIENCE ?? 120) * 1000, `still waiting for ${isReached}, at ${state}`);
    }
  }

  says(words) {
    return this.until(() => this.trace.message?.includes(words));
  }

  reads(words) {
    return this.until(() => this.words.includes(words));
  }

  async hit([x, y]) {
    // Two clicks in quick succession could count as a double click.
    await sleep(450);
    this.run("xdotool", "mousemove", Math.round(this.corner[0] + x), Math.round(this.corner[1] + y), "click", 1);
  }

  async press(name) {
    await this.until(() => this.trace.buttons[name]);
    const [x, y, w, h] = this.trace.buttons[name];
    await this.hit([x + w / 2, y + h / 2]);
  }

  async click(...squares) {
    const { board_px: [x, y, side], n } = this.trace;
    for (const [row, col] of squares) await this.hit([x + ((col + 0.5) * side) / n, y + ((row + 0.5) * side) / n]);
  }

  /** Presses a button, and pastes the path of a new file into the system's dialog that it opens. */
  async opens(button, name, contents) {
    const path = join(this.folder, name);
    writeFileSync(path, contents);
    // The dialog completes a path while it is typed, which can garble it.
    writeFileSync(join(this.folder, "path.txt"), path);
    this.start(["xclip", "-quiet", "-selection", "clipboard", join(this.folder, "path.txt")]);
    const activeWindow = () => this.run("xprop", "-root", "_NET_ACTIVE_WINDOW");
    const browser = activeWindow();
    await this.press(button);
    await this.until(() => activeWindow() !== browser);
    // The dialog may not be ready for keys yet, and Enter would cancel Chromium's.
    await this.until(() => {
      this.run("xdotool", "sleep", 2);
      if (activeWindow() === browser) return true;
      this.run("xdotool", "key", "slash", "sleep", 0.5, "key", "ctrl+a", "ctrl+v", "sleep", 1, "key", "alt+o");
    });
  }

  async downloads(button, name) {
    const path = join(this.folder, "downloads", name);
    await this.press(button);
    await this.says(name);
    await this.until(() => existsSync(path) && readFileSync(path).length > 0);
    return readFileSync(path);
  }

  clipboard() {
    return this.run("xclip", "-out", "-selection", "clipboard");
  }
}
