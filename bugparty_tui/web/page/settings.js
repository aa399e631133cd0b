// How this device wants the game shown. The host is told of every change.

import { reducedMotion } from "./dom.js";
import { chosenLanguage } from "./labels.js";
import { send } from "./socket.js";
import { recall, remember } from "./storage.js";

/** @typedef {"muted" | "voice" | "colourBlind" | "memoryHelper" | "childLock"} Switch */

/** For each game. With more, the message could pass the host's limit. */
const MOST_TAUGHT = 6;

/** @type {number | undefined} */
let aspect;

/** @param {Switch} name */
export function isOn(name) {
  return name === "childLock" ? recall(name) !== false : recall(name) === true;
}

/** @param {Switch} name */
export function toggle(name) {
  remember(name, !isOn(name));
  sendSettings();
}

/** @param {number} given The width of the room for the board, divided by its height. */
export function setAspect(given) {
  const rounded = Math.max(1, Math.round(given * 20)) / 20;
  if (rounded === aspect) return;
  aspect = rounded;
  sendSettings();
}

/**
 * @param {string} game
 * @param {string[]} names Little players who need no more lessons.
 */
export function noteTaught(game, names) {
  if (names.length === 0) return;
  const all = new Set([...(taught()[game] ?? []), ...names]);
  remember("taught", { ...taught(), [game]: [...all].slice(-MOST_TAUGHT) });
  sendSettings();
}

export function sendSettings() {
  send({
    type: "settings",
    aspect,
    language: chosenLanguage(),
    animation: !reducedMotion.matches,
    voice: isOn("voice"),
    colourBlind: isOn("colourBlind"),
    hasKeys: matchMedia("(pointer: fine)").matches,
    memoryHelper: isOn("memoryHelper"),
    childLock: isOn("childLock"),
    isHidden: document.hidden,
    taught: taught(),
  });
}

function taught() {
  return /** @type {Record<string, string[]>} */ (recall("taught") ?? {});
}

reducedMotion.addEventListener("change", sendSettings);
document.addEventListener("visibilitychange", sendSettings);
