// Making and finding elements. Text only ever goes in as text.

const SVG = "http://www.w3.org/2000/svg";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string | null)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== null));
  return element;
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#icon-${name}`);
  return svg;
}

/** @type {WeakMap<HTMLElement, string>} */
const filledFrom = new WeakMap();

/**
 * Replace an element's children, unless they were made from the same data. That keeps the focus,
 * and a screen reader's place.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => (Node | string)[]} children
 */
export function fill(element, data, children) {
  const key = JSON.stringify(data);
  if (filledFrom.get(element) === key) return;
  filledFrom.set(element, key);
  element.replaceChildren(...children());
}

/** Whether what had the focus has been taken away. */
export function isFocusLost() {
  const focused = document.activeElement;
  return !focused || focused === document.body || focused.closest("[hidden]") !== null;
}

/**
 * @param {number} part
 * @param {number} whole
 */
export function percent(part, whole) {
  return `${(100 * part) / whole}%`;
}
