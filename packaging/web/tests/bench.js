// The page's figures in docs/performance.md. Usage: node packaging/web/tests/bench.js

import { setTimeout as sleep } from "node:timers/promises";

import { FOUR_SAFE, Tab, fileAddress, launch } from "./driver.js";

const PAUSE_IN_TYPING = 0.4;

const browser = await launch();
const endings = [];
const owner = { after: (ending) => endings.push(ending) };
const close = () => Promise.all(endings.splice(0).map((ending) => ending()));

async function seconds(act) {
  const started = performance.now();
  await act();
  return ((performance.now() - started) / 1000).toFixed(2);
}

let tab;
for (const name of ["checkboard-python.html", "checkboard.html"]) {
  await close();
  const time = await seconds(async () => (tab = await Tab.open(owner, browser, fileAddress(name))));
  console.log(`${name}: the first frame after ${time} s`);
}

await tab.keys("n 8 Enter v");
await tab.shows("solved", true);
async function nextFrame() {
  const { frame } = tab.trace;
  await tab.until((trace) => trace.frame > frame);
  return [tab.trace.frame, performance.now()];
}
const [first, started] = await nextFrame();
await tab.until((trace) => trace.frame > first + 200);
const [last, ended] = await nextFrame();
console.log(`8 × 8: ${((1000 * (last - first)) / (ended - started)).toFixed(1)} frames a second`);
console.log(`${await tab.changesIn("html")} changes to elements in 1.5 s of unchanged frames`);

const covers = ["Cover all", "Cover empty"].flatMap((rule) => ["Fewest", "Most"].map((goal) => [rule, goal]));
for (const [scene, setups] of [["1", [[]]], ["2", [[]]], ["3", covers], ["4", covers]]) {
  for (const buttons of setups) {
    await tab.keys(`${scene} n 8 Enter r`);
    for (const name of buttons) await tab.press(name);
    await nextFrame();
    await nextFrame();
    const time = await seconds(() => tab.keys("v").then(() => tab.shows("solved", true)));
    await tab.reads("Proved");
    console.log(`${time} s from the key to ${tab.trace.pieces} pieces, proved: ${tab.trace.puzzle} ${buttons}`);
  }
}

await close();
tab = await Tab.open(owner, browser, fileAddress("checkboard-python.html"));
await tab.click(...FOUR_SAFE);
const source = "def check_board(board):\n    return True\n";
const time = await seconds(() => tab.opens("Open", { "mine.py": source }).then(() => tab.shows("return_line", 2)));
console.log(`Python's first answer after ${time} s`);

/** Returns the seconds from the end of the pause in typing until the new code has answered. */
async function judges(word) {
  await tab.writes(`def check_board(board):\n    print("${word}")\n    return True`);
  return ((await seconds(() => tab.shows("printed", `${word}\n`))) - PAUSE_IN_TYPING).toFixed(2);
}

await close();
const opened = performance.now();
tab = await Tab.open(owner, browser, fileAddress("checkboard-assignment.html"));
await sleep(opened + 4500 - performance.now());
await tab.press("Start a new file");
await sleep(opened + 5000 - performance.now());
console.log(`An edit 5 s after the page opened: judged ${await judges("first")} s after the pause`);
await sleep(3000);
console.log(`A later edit: judged ${await judges("later")} s after the pause`);
for (const word of ["once", "twice"]) {
  await tab.writes("def check_board(board):\n    while True: pass");
  await sleep(2000);
  console.log(`Python is back ${await judges(word)} s after an endless loop is ended`);
}
await close();
await browser.close();
