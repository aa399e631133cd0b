// A hint, a lesson or a refusal. It stays until the next tap, key or move.

import { announce, byId } from "./dom.js";
import { speak } from "./voice.js";

const places = [byId("table-notice"), byId("seats-notice")];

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

addEventListener("click", () => tell(null), { capture: true });
addEventListener("keydown", (press) => press.key === "Escape" && tell(null));
