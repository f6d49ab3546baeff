// The elements that lie over the canvas. src/platform/web/dom/ decides all about them.

import { editorAround, focusEditor, showEditorIn } from "./editor.js";

/**
 * @typedef {{id: number, tag: string, attributes: Record<string, string>, text: string | null}} Node
 * @typedef {{removed: number[], changed: Node[], orders: [number | null, number[]][]}} Patch
 */

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The canvas and the elements, together. */
export const app = byId("app");

/** @type {Map<number | null, HTMLElement>} This maps each id in Rust to its element. `null` is the root. */
const elements = new Map([[null, byId("elements")]]);
/** @type {WeakMap<EventTarget, number>} */
const ids = new WeakMap();

/**
 * @param {EventTarget | null} target
 * @returns {number | null} the element's id in Rust, if it has one
 */
export function idOf(target) {
  return (target && ids.get(editorAround(target) ?? target)) ?? null;
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export function isTextBox(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean} whether the browser or the editor handles its clicks, its keys and pasting
 */
export function isEditable(target) {
  return isTextBox(target) || editorAround(target) !== null;
}

/** @param {Node} node */
function update({ id, tag, attributes, text }) {
  const element = elements.get(id) ?? document.createElement(tag);
  elements.set(id, element);
  ids.set(element, id);
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  if (text === null) return;
  if (isTextBox(element)) {
    if (element.value !== text) element.value = text;
  } else if (element.textContent !== text) {
    element.textContent = text;
  }
}

/**
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
function putInOrder(parent, children) {
  let next = parent.firstChild;
  for (const child of children) {
    // An element that is moved loses the focus, so the others move around that one.
    const holdsFocus = child.parentNode === parent && child.contains(document.activeElement);
    if (child === next || holdsFocus) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** @type {(id: number | null) => HTMLElement} */
const known = (id) => /** @type {HTMLElement} */ (elements.get(id));

/** @type {import("../bridge.js").Requests} */
export const requests = {
  /** @param {Patch} patch */
  patch({ removed, changed, orders }) {
    for (const id of removed) {
      known(id).remove();
      elements.delete(id);
    }
    changed.forEach(update);
    for (const [parent, children] of orders) putInOrder(known(parent), children.map(known));
    for (const { id, attributes } of changed) {
      if ("data-editor" in attributes) showEditorIn(known(id));
    }
  },
  focus(id) {
    if (id === null) app.focus({ preventScroll: true });
    else if (editorAround(known(id))) focusEditor();
    else known(id).focus();
  },
  // A new text node is announced even if it has the same words as the last.
  speak: ({ region, text }) => byId(region).replaceChildren(text),
};
