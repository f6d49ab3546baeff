// Tells Rust about the browser's window, and gives the page the size that Rust then asks for.

import { app } from "./elements.js";
import { tell } from "./messages.js";

/**
 * `PageState` in src/platform/web/dom/mod.rs.
 * @type {{pixels: number[], size: number[], background?: string, isScrolling?: boolean,
 *   isLecturing?: boolean, messageHeight?: number, wouldLoseCode?: boolean}}
 */
export const page = { pixels: [1, 1], size: [1, 1] };

const coarsePointer = matchMedia("(pointer: coarse)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
let lastReport = "";

/** @param {number} maxPixels the longest side that the canvas may have */
export function reportDevice(maxPixels) {
  const { clientWidth, clientHeight } = document.documentElement;
  const [width, height] = [Math.max(1, clientWidth), Math.max(1, clientHeight)];
  // A very long page is drawn with fewer pixels, since a texture can only be so large.
  let density = devicePixelRatio;
  while (density * Math.max(width, height, page.size[1]) > maxPixels - 1) density *= 0.75;
  const device = {
    window: { width, height, density, bottom: Math.round(scrollY + innerHeight) },
    isTouch: coarsePointer.matches,
    reducesMotion: reducedMotion.matches,
  };
  const report = JSON.stringify(device);
  if (report !== lastReport) tell({ type: "device", device });
  lastReport = report;
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  showPage(state) {
    Object.assign(page, state);
    const [width, height] = page.size.map((length) => `${length}px`);
    Object.assign(app.style, { width, height });
    const overflowY = page.isScrolling ? "scroll" : "hidden";
    const scrollPaddingBottom = page.messageHeight ? `${page.messageHeight}px` : "";
    const { background } = page;
    Object.assign(document.documentElement.style, { background, overflowY, scrollPaddingBottom });
    window.onbeforeunload = page.wouldLoseCode ? (event) => event.preventDefault() : null;
  },
  scrollToTop: () => scrollTo(0, 0),
};
