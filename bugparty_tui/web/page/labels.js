// The page's own words, which come from the host.

import { icon, make } from "./dom.js";

/** Those that may be needed before the host has been heard from. */
let labels = /** @type {Record<string, string>} */ ({
  language: "en",
  reconnecting: "Finding the game…",
  elsewhere: "The game is open in another tab.",
  playHere: "Play here",
  tryAgain: "Try again",
});

/** @param {string} name */
export function label(name) {
  return labels[name];
}

/**
 * `data-label` names an element's text, and `data-name` what a screen reader calls it.
 * @param {Record<string, string>} given
 */
export function useLabels(given) {
  labels = given;
  document.documentElement.lang = labels.language;
  for (const element of document.querySelectorAll("[data-label], [data-icon], [data-name]")) {
    const { dataset } = /** @type {HTMLElement} */ (element);
    if (dataset.name) element.setAttribute("aria-label", labels[dataset.name]);
    if (dataset.icon) element.replaceChildren(icon(dataset.icon));
    else if (dataset.label) element.replaceChildren();
    if (dataset.label) element.append(make("span", "", labels[dataset.label]));
  }
}
