// The sheets that open over the game, one at a time.

import { byId } from "./dom.js";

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
