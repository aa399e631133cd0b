// The board: fitting it to its room, and turning taps and keys into choices.

import { byId, fill, make, percent } from "./dom.js";
import { PictureView } from "./picture.js";
import { setAspect } from "./settings.js";
import { send } from "./socket.js";

/** @import { Choice, Table, Target } from "./messages.js" */

/** A tap counts for a choice up to so many widths of the smallest button from its middle. */
const REACH = 0.75;
/** Milliseconds. Two hands drumming must not pass the host's limit on messages. */
const BETWEEN_MISSES = 200;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const room = byId("room");
const board = byId("board");
const buttons = byId("targets");

export const boardView = new PictureView(byId("scene"));

let shape = 1;
let missedAt = -Infinity;
/** @type {Table | null} */
let offered = null;
/** @type {(x: number, y: number) => void} */
let missed = () => {};

/** @param {typeof missed} listener It is given shares of the board's width and height. */
export function onMiss(listener) {
  missed = listener;
}

/** @param {{width: number, height: number}} picture */
export function fitBoard({ width, height }) {
  shape = width / height;
  resize();
}

/** @param {Table | null} table With null, nothing can be picked. */
export function offerChoices(table) {
  offered = table;
  const size = table && [table.overview.board.width, table.overview.board.height];
  fill(buttons, [table?.targets, size], () =>
    table ? table.targets.map((target) => buttonAt(target, table)) : [],
  );
}

/**
 * @param {Choice} choice
 * @returns {[number, number] | null} As shares of the board's width and height.
 */
export function placeOf(choice) {
  const target = offered?.targets.find((each) => each.choice === choice);
  if (!offered || !target) return null;
  return [target.x / offered.overview.board.width, target.y / offered.overview.board.height];
}

/**
 * @param {Target} target
 * @param {Table} table
 */
function buttonAt(target, table) {
  const { width, height } = table.overview.board;
  const button = make("button");
  button.setAttribute("aria-label", target.label);
  if (target.number !== null) button.setAttribute("aria-keyshortcuts", `${target.number}`);
  Object.assign(button.style, {
    left: percent(target.x, width),
    top: percent(target.y, height),
    width: percent(target.width, width),
    height: percent(target.width, height),
  });
  return button;
}

/** @param {Target | undefined} target */
function choose(target) {
  if (offered && target) send({ type: "play", choice: target.choice, revision: offered.revision });
}

function resize() {
  const { clientWidth, clientHeight } = room;
  if (!clientWidth || !clientHeight) return;
  const width = Math.floor(Math.min(clientWidth, clientHeight * shape));
  board.style.width = `${width}px`;
  board.style.height = `${width / shape}px`;
  setAspect(clientWidth / clientHeight);
}

/**
 * On a small screen buttons overlap, so a finger gets the nearest and not the topmost.
 * @param {MouseEvent} tap
 */
function nearestTo(tap) {
  const inReach = [...buttons.children].flatMap((button, index) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    const distance = Math.hypot(tap.clientX - x - width / 2, tap.clientY - y - height / 2);
    const reach = Math.max(width / 2, REACH * parseFloat(getComputedStyle(button).minWidth));
    return distance <= reach || button === tap.target ? [{ index, distance }] : [];
  });
  return inReach.sort((one, other) => one.distance - other.distance)[0]?.index ?? -1;
}

/** @param {EventTarget | null} button */
function indexOf(button) {
  return [...buttons.children].findIndex((each) => each === button);
}

/** @param {MouseEvent} tap */
function tapped(tap) {
  if (!offered) return;
  const isByKey = tap.detail === 0;
  const target = offered.targets[isByKey ? indexOf(tap.target) : nearestTo(tap)];
  if (target) {
    tap.preventDefault(); // It was meant, even if it fell beside the button.
    return choose(target);
  }
  if (performance.now() - missedAt < BETWEEN_MISSES) return;
  missedAt = performance.now();
  const box = board.getBoundingClientRect();
  const [x, y] = [(tap.clientX - box.x) / box.width, (tap.clientY - box.y) / box.height].map(
    (share) => Math.min(1, Math.max(0, share)),
  );
  send({ type: "miss", x, y, revision: offered.revision });
  missed(x, y);
}

/** @param {KeyboardEvent} press */
function pressed(press) {
  const isCovered = byId("table").hidden || document.querySelector("dialog[open]");
  if (!offered || isCovered || press.ctrlKey || press.metaKey || press.altKey) return;
  const count = buttons.childElementCount;
  if (press.key in ARROWS && count) {
    press.preventDefault();
    const from = indexOf(document.activeElement);
    const to = from < 0 ? 0 : (from + ARROWS[press.key] + count) % count;
    /** @type {HTMLElement} */ (buttons.children[to]).focus();
  } else if (press.repeat) {
    if (press.key === "Enter") press.preventDefault(); // A held key must not play a whole game.
  } else {
    choose(offered.targets.find((target) => `${target.number}` === press.key));
  }
}

new ResizeObserver(resize).observe(room);
board.addEventListener("click", tapped);
addEventListener("keydown", pressed);
