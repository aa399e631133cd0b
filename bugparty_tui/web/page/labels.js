// The page's own words. The host puts them into index.html, in each of its languages.

import { byId, icon, make } from "./dom.js";
import { recall } from "./storage.js";

/** @typedef {{tag: string, name: string, labels: Record<string, string>}} Language */

/** @type {Language[]} */
export const languages = JSON.parse(byId("offered").textContent ?? "");

let current = languages[0];

/** The tag of the language that was chosen on this device, if the host has it. */
export function chosenLanguage() {
  const chosen = recall("language");
  return languages.find(({ tag }) => tag === chosen)?.tag;
}

export function currentLanguage() {
  return current.tag;
}

/** @param {string} name */
export function label(name) {
  return current.labels[name];
}

/**
 * `data-label` names an element's text, and `data-name` what a screen reader calls it.
 * @param {string} tag
 */
export function useLabels(tag) {
  current = languages.find((language) => language.tag === tag) ?? current;
  document.documentElement.lang = current.tag;
  document.title = label("title");
  for (const element of document.querySelectorAll("[data-label], [data-icon], [data-name]")) {
    const { dataset } = /** @type {HTMLElement} */ (element);
    if (dataset.name) element.setAttribute("aria-label", label(dataset.name));
    if (dataset.icon) element.replaceChildren(icon(dataset.icon));
    else if (dataset.label) element.replaceChildren();
    if (dataset.label) element.append(make("span", "", label(dataset.label)));
  }
}
