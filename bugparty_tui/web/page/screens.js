// The screens, of which one is on show. Each is a section of index.html with the class "screen".

import { byId } from "./dom.js";
import { closeSheets } from "./sheets.js";

/** @param {string} id */
export function showScreen(id) {
  if (!byId(id).hidden) return;
  closeSheets();
  document.body.dataset.screen = id;
  for (const screen of document.querySelectorAll(".screen")) {
    screen.toggleAttribute("hidden", screen.id !== id);
  }
}
