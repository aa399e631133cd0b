// The child lock's gate. The table decides what needs it, and checks the code.

import { byId, make } from "./dom.js";
import { openSheet } from "./screens.js";
import { send } from "./socket.js";
import { onStray } from "./touch.js";

/** @import { Gate } from "./messages.js" */

/** Milliseconds that the gate waits for each digit. */
const PATIENCE = 20000;
/** The lock counts no more strays than these at once, so no more are sent in any one second. */
const MOST_STRAYS = 5;
const SECOND = 1000;
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const sheet = /** @type {HTMLDialogElement} */ (byId("gate-sheet"));
const code = byId("gate-code");

let isLocked = false;
let timer = 0;
/** @type {number[]} When the latest strays were sent. */
let strays = [];
/** @type {number[]} */
let entered = [];
/** @type {Map<string, () => void>} */
const waiting = new Map();

/** @param {boolean} given */
export function setLocked(given) {
  isLocked = given;
}

/**
 * Do something of the page's own, once the table allows its command.
 * @param {string} command
 * @param {() => void} then
 * @param {string} [language] The tag of the one that the gate should ask in.
 */
export function ifAllowed(command, then, language) {
  if (!isLocked) return then();
  waiting.set(command, then);
  send({ type: "do", command, language });
}

/** @param {string} command */
export function allowed(command) {
  waiting.get(command)?.();
  waiting.delete(command);
}

/** @param {Gate} gate */
export function openGate({ heading, words }) {
  entered = [];
  byId("gate-title").textContent = heading;
  code.replaceChildren(...words.map((word) => make("li", "", word)));
  openSheet(sheet.id);
  waitAfresh();
}

/** @param {number} digit */
function enter(digit) {
  code.children[entered.length].classList.add("given");
  entered.push(digit);
  waitAfresh();
  if (entered.length < code.childElementCount) return;
  send({ type: "code", digits: entered });
  sheet.close();
}

function waitAfresh() {
  clearTimeout(timer);
  timer = setTimeout(() => sheet.close(), PATIENCE);
}

onStray(() => {
  const now = performance.now();
  strays = strays.filter((at) => now - at < SECOND);
  if (!isLocked || strays.length >= MOST_STRAYS) return;
  strays.push(now);
  send({ type: "stray" });
});
for (const digit of DIGITS) {
  const button = byId("gate-pad").appendChild(make("button", "stays", `${digit}`));
  button.onclick = () => enter(digit);
}
sheet.addEventListener("keydown", ({ key }) => DIGITS.includes(+key) && enter(+key));
