// The screens, of which one is on show, and the sheets that open over it, one at a time.
// In index.html, a screen is a section with the class "screen", and a sheet is a dialog.

import { byId } from "./dom.js";

/** @param {string} id */
export function showScreen(id) {
  if (!byId(id).hidden) return;
  closeSheets();
  document.body.dataset.screen = id;
  for (const screen of document.querySelectorAll(".screen")) {
    screen.toggleAttribute("hidden", screen.id !== id);
  }
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** @param {string} id */
export function openSheet(id) {
  closeSheets();
  const sheet = /** @type {HTMLDialogElement} */ (byId(id));
  sheet.showModal();
  sheet.lastElementChild?.scrollTo(0, 0);
}

// A sheet closes at a tap outside it, or on any of its buttons but those that stay.
for (const sheet of document.querySelectorAll("dialog")) {
  sheet.addEventListener("click", ({ target }) => {
    const isDone = target instanceof Element && target.closest("button:not(.stays)");
    if (isDone || target === sheet) sheet.close();
  });
}
