// The globe. It lists the languages by their own names, so nobody needs to read the current one.

import { byId, icon, make } from "./dom.js";
import { ifAllowed } from "./gate.js";
import { currentLanguage, languages } from "./labels.js";
import { openSheet } from "./screens.js";
import { sendSettings } from "./settings.js";
import { remember } from "./storage.js";

/** @import { Language } from "./labels.js" */

const KEY = "l";

/** @type {(tag: string) => void} */
let chosen = () => {};

/** @param {typeof chosen} listener */
export function onLanguageChosen(listener) {
  chosen = listener;
}

function offerLanguages() {
  const list = byId("languages");
  list.replaceChildren(...languages.map(buttonFor));
  openSheet("language-sheet");
  /** @type {HTMLElement} */ (list.querySelector("[aria-current]")).focus();
}

/** @param {Language} language */
function buttonFor({ tag, name }) {
  const isCurrent = tag === currentLanguage();
  const button = make("button", "", make("span", "", name), isCurrent ? icon("yes") : null);
  button.lang = tag;
  if (isCurrent) button.setAttribute("aria-current", "true");
  const choose = () => {
    remember("language", tag);
    sendSettings();
    chosen(tag);
  };
  button.onclick = () => (isCurrent ? choose() : ifAllowed("language", choose, tag));
  return button;
}

/** @param {KeyboardEvent} press */
function pressed(press) {
  if (press.target instanceof HTMLInputElement || press.ctrlKey || press.metaKey || press.altKey) return;
  if (press.key.toLowerCase() === KEY) offerLanguages();
}

for (const globe of document.querySelectorAll(".globe")) {
  globe.addEventListener("click", offerLanguages);
}
addEventListener("keydown", pressed);
