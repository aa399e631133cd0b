// The hand that guides a little player. The host says what to point at, and this adds the clock.

import { onMiss, placeOf } from "./board.js";
import { byId, percent, reducedMotion } from "./dom.js";
import { drawn } from "./drawings.js";
import { isSpeaking } from "./voice.js";

/** @import { Choice, Guidance, Welcome } from "./messages.js" */

// In milliseconds.
const PATIENCE = 8000;
const ON_EACH = 1800;
const ON_AN_ONLY_THING = 3600;
const NOT_THAT = 1800;
/** How often the hand comes to an idle player, before it leaves them be. */
const VISITS = 3;
/** Below this share of the board's height, the hand comes from above. */
const LOW = 0.75;

const signs = byId("signs");

let drawings = { hand: "", notThat: "" };
/** @type {Choice[]} */
let choices = [];
let following = "";
let visits = 0;
let timer = 0;

/** @param {Welcome} welcome */
export function useSigns(welcome) {
  drawings = welcome;
}

/**
 * @param {Guidance | null} guidance Null while nothing can be picked.
 * @param {unknown} occasion The hand starts afresh only when this or the guidance changes.
 */
export function guide(guidance, occasion = null) {
  const key = JSON.stringify([guidance?.pointAt, guidance?.isUrgent, occasion]);
  if (key === following) return;
  following = key;
  choices = guidance?.pointAt ?? [];
  waitAfresh();
  if (guidance?.isUrgent) point(true);
}

/** @param {boolean} stays Whether it rests on the thing, if there is just one. */
export function point(stays = false) {
  if (choices.length === 0) return;
  if (reducedMotion.matches || (stays && choices.length === 1)) showHands(choices);
  else tour(choices);
}

/** @param {Choice[]} toCome */
function tour([choice, ...toCome]) {
  showHands([choice]);
  const next = () => (toCome.length ? tour(toCome) : leave());
  timer = setTimeout(next, choices.length > 1 ? ON_EACH : ON_AN_ONLY_THING);
}

function waitAfresh() {
  visits = 0;
  leave();
}

function leave() {
  showHands([]);
  if (choices.length && visits < VISITS) timer = setTimeout(losePatience, PATIENCE);
}

function losePatience() {
  if (isSpeaking()) {
    timer = setTimeout(losePatience, ON_EACH);
  } else {
    visits += 1;
    point();
  }
}

/** @param {Choice[]} at */
function showHands(at) {
  clearTimeout(timer);
  for (const hand of signs.querySelectorAll(".hand")) hand.remove();
  for (const place of at.map(placeOf)) {
    if (!place) continue;
    const hand = put(drawn(drawings.hand, "hand"), ...place);
    hand.classList.toggle("from-above", place[1] > LOW);
    hand.classList.toggle("one-of-several", at.length > 1);
  }
}

/**
 * @param {HTMLElement} sign
 * @param {number} x
 * @param {number} y
 */
function put(sign, x, y) {
  Object.assign(sign.style, { left: percent(x, 1), top: percent(y, 1) });
  return signs.appendChild(sign);
}

onMiss((x, y) => {
  if (choices.length === 0) return;
  signs.querySelector(".not-that")?.remove();
  const sign = put(drawn(drawings.notThat, "not-that"), x, y);
  setTimeout(() => sign.remove(), NOT_THAT);
  point();
});
document.addEventListener("click", waitAfresh, { capture: true });
addEventListener("keydown", waitAfresh, { capture: true });
