// A hint, a lesson or a refusal. It stays until the next tap, key or move.

import { announce } from "./announcer.js";
import { speak } from "./voice.js";

/** A screen has one where it wants its notices. */
const places = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".notice")]);

/** @param {string | null} text */
export function tell(text) {
  if ((text ?? "") === places[0].textContent) return;
  for (const place of places) {
    place.textContent = text;
    place.hidden = !text;
  }
  if (text) announce(text);
  speak(text);
}

/** @param {string | null} text */
export function isBeingTold(text) {
  return text === places[0].textContent;
}

document.addEventListener("click", () => tell(null), { capture: true });
addEventListener("keydown", (press) => press.key === "Escape" && tell(null));
