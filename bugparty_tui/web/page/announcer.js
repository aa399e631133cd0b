// Telling a screen reader. It hears nothing from behind an open sheet, so each has a log of its own.

import { make } from "./dom.js";

const LINES_KEPT = 40;

/** @param {string} text */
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
