// Notices on the screen, and announcements to a screen reader.

import { make } from "./dom.js";
import { speak } from "./voice.js";

const LINES_KEPT = 40;

/** A screen has one where it wants its notices. */
const places = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".notice")]);

/**
 * Show a hint, a lesson or a refusal. It stays until the next tap, key or move.
 * @param {string | null} text
 */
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

/**
 * A screen reader hears nothing from behind an open sheet, so each sheet has a log of its own.
 * @param {string} text
 */
export function announce(text) {
  const log = document.querySelector("dialog[open] > .log") ?? document.querySelector("main > .log");
  log?.append(make("p", "", text));
  if (log && log.childElementCount > LINES_KEPT) log.firstElementChild?.remove();
}

export function forgetAnnouncements() {
  for (const log of document.querySelectorAll(".log")) log.replaceChildren();
}

function newLog() {
  const log = make("div", "log unseen");
  log.setAttribute("role", "log");
  return log;
}

document.querySelector("main")?.append(newLog());
for (const header of document.querySelectorAll("dialog > header")) header.after(newLog());
document.addEventListener("click", () => tell(null), { capture: true });
addEventListener("keydown", (press) => press.key === "Escape" && tell(null));
