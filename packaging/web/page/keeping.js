// The clipboard, the address bar and the tab's history.

import { isEditable } from "./elements.js";
import { tell } from "./messages.js";

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    tell({ type: "copied" });
  } catch {
    // A page on plain http, or in a frame, has only the older way.
    /** @param {ClipboardEvent} event */
    const fill = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    const error = document.execCommand("copy") ? undefined : "the browser does not allow it";
    removeEventListener("copy", fill);
    tell({ type: "copied", error });
  }
}

async function paste() {
  try {
    tell({ type: "pasted", text: await navigator.clipboard.readText() });
  } catch {
    const hasKeys = !matchMedia("(pointer: coarse)").matches;
    const refusal = hasKeys ? "allows it only with the keys, Ctrl+V or Cmd+V" : "does not allow it";
    tell({ type: "pasted", error: `the browser ${refusal}` });
  }
}

function followLink() {
  if (location.hash.length > 1) tell({ type: "linked", link: location.hash.slice(1) });
}

/**
 * @param {string} link
 * @returns {string} the whole address
 */
function showLink(link) {
  const address = Object.assign(new URL(location.href), { hash: link }).href;
  history.replaceState(history.state, "", address);
  return address;
}

/** @returns {object | undefined} `LessonPlace` in src/platform/web/history.rs */
export function lessonBeforeReload() {
  return history.state?.lesson ?? undefined;
}

export function listenForPastesAndLinks() {
  addEventListener("paste", (event) => {
    if (isEditable(event.target)) return;
    const text = event.clipboardData?.getData("text/plain") || undefined;
    tell({ type: "pasted", text: text?.toWellFormed(), error: "the clipboard gave no text" });
  });
  addEventListener("hashchange", followLink);
  if (!lessonBeforeReload()) followLink();
}

/** @type {import("../bridge.js").Requests} */
export const requests = {
  copy: (text) => void copy(text),
  paste: () => void paste(),
  copyLink(link) {
    void copy(showLink(link));
    return { isLocal: location.protocol === "file:" };
  },
  rememberLesson(lesson) {
    if (lesson || lessonBeforeReload()) history.replaceState({ lesson }, "");
  },
  clearLink: () => void showLink(""),
};
