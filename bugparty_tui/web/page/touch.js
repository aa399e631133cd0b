// Touch as children do it. A browser makes no click of a tap that slides, or while another finger
// rests on the glass, and it makes two of a double tap. So a finger's own clicks are dropped here,
// and each tap that was meant becomes one click. The rest of the page just listens for clicks.
//
// A click that is on no control is a stray, unless its listener calls `preventDefault`.

const CONTROLS = "button, a, label, input";
/** The browser's own click is kept for these, since only that brings up a keyboard. */
const FIELDS = "label, input";
/** Browsers differ in which of these let a page start to sound. */
const GESTURES = ["pointerup", "touchend", "click", "keydown"];

const FINGERS_OF_A_PINCH = 2;

// In CSS pixels.
const LONGEST_SLIDE = 60;
const SAME_PLACE = 40;
const WIDEST_FINGER = 100;

// In milliseconds.
const LONGEST_PRESS = 3000;
/** From one tap's end to the start of the next, which then only repeats it. */
const DOUBLE_TAP = 400;
/** For so long, what has just appeared takes no tap. */
const TIME_TO_NOTICE = 400;
/** A finger that lands so soon after another, and elsewhere, is mashing. */
const HURRIED = 500;
/** The two fingers of a pinch land within this of each other. */
const TOGETHER = 150;
/** The browser's own click comes within this of the finger's lifting. */
const OWN_CLICK = 500;

/** @typedef {{x: number, y: number, at: number}} Spot */
/** @typedef {Spot & {target: Element, isTap: boolean, isRepeat: boolean}} Finger */

/** @type {Map<number, Finger>} Those on the glass, by their pointers' ids. */
const fingers = new Map();
/** @type {WeakMap<Node, number>} */
const appearedAt = new WeakMap();
/** @type {Spot} */
let lastLanding = { x: 0, y: 0, at: -Infinity };
/** @type {Spot} Where the last tap that did something landed, and when it lifted. */
let lastTap = lastLanding;
let dropsClicksUntil = 0;
let isPinch = false;
let stray = () => {};

/** @param {typeof stray} listener It is told of each touch or click that meant nothing. */
export function onStray(listener) {
  stray = listener;
}

/**
 * A browser lets a page start to sound only while it is handling a tap or a key.
 * @param {() => void} listener It may be called several times for one tap.
 */
export function onGesture(listener) {
  for (const name of GESTURES) addEventListener(name, listener, { capture: true });
}

/** @param {PointerEvent} event */
function landed(event) {
  const { target } = event;
  dropsClicksUntil = 0;
  // A screen reader's pointer has no size, and its click needs no help.
  if (event.pointerType === "mouse" || !event.width || !(target instanceof Element)) return;
  document.body.classList.add("touched");
  if (event.isPrimary) fingers.clear(); // No other is down, even if its lifting was never told.
  const spot = spotOf(event);
  const sinceLast = spot.at - lastLanding.at;
  if (sinceLast < HURRIED && distance(spot, lastLanding) > SAME_PLACE) stray();
  isPinch = fingers.size === 1 && sinceLast < TOGETHER;
  lastLanding = spot;
  const isRepeat = spot.at - lastTap.at < DOUBLE_TAP && distance(spot, lastTap) < SAME_PLACE;
  fingers.set(event.pointerId, { ...spot, target, isTap: !isPalm(event), isRepeat });
  // A touch's events go to where it began, even if that has left the page since.
  target.addEventListener("touchmove", holdStill, { passive: false });
}

/** @param {PointerEvent} event */
function moved(event) {
  const finger = fingers.get(event.pointerId);
  if (finger && isPalm(event)) finger.isTap = false;
}

/** @param {PointerEvent} event */
function lifted(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  fingers.delete(event.pointerId);
  const end = spotOf(event);
  dropsClicksUntil = end.at + OWN_CLICK;
  if (!finger.isTap || end.at - finger.at > LONGEST_PRESS) return;
  if (finger.isRepeat) {
    lastTap = { ...finger, at: end.at };
  } else if (distance(finger, end) > LONGEST_SLIDE || !wasThereToSee(finger)) {
    stray();
  } else if (finger.target.closest(FIELDS)) {
    dropsClicksUntil = 0;
  } else if (click(finger)) {
    lastTap = { ...finger, at: end.at };
    for (const other of fingers.values()) other.isTap = false; // They rest, or meant the same.
  }
}

/**
 * It goes where the finger landed, since that is where it was aimed.
 * @param {Finger} finger
 * @returns Whether it did something.
 */
function click({ target, x, y }) {
  const options = { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y };
  const event = new MouseEvent("click", options);
  target.dispatchEvent(event);
  return isMeant(event);
}

/** @param {MouseEvent} event */
function isMeant({ target, defaultPrevented }) {
  return defaultPrevented || (target instanceof Element && target.closest(CONTROLS) !== null);
}

/** @param {Finger} finger */
function wasThereToSee({ target, at }) {
  /** @type {Element | null} */
  let part = target;
  for (; part; part = part.parentElement) {
    if (at - (appearedAt.get(part) ?? -Infinity) < TIME_TO_NOTICE) return false;
  }
  return target.isConnected && !target.closest("[hidden], :disabled");
}

/** @param {MutationRecord[]} changes */
function noteAppearances(changes) {
  const now = performance.now();
  for (const { target, attributeName, oldValue, addedNodes } of changes) {
    const isShown = attributeName === "hidden" && oldValue !== null;
    // A sheet that opens or closes changes what is under every finger.
    if (attributeName === "open") appearedAt.set(document.body, now);
    else if (isShown || [...addedNodes].some(hasControl)) appearedAt.set(target, now);
  }
}

/** @param {Node} node */
function hasControl(node) {
  return node instanceof Element && (node.matches(CONTROLS) || node.querySelector(CONTROLS));
}

/**
 * Only a pinch zooms, and only one finger scrolls, in a list that is too long for its box.
 * @param {Event} move
 */
function holdStill(move) {
  const isZoomed = (window.visualViewport?.scale ?? 1) > 1;
  const isScroll = fingers.size === 1 && move.composedPath().some(canScroll);
  if (move.cancelable && !isPinch && !isZoomed && !isScroll) move.preventDefault();
}

/**
 * Chromium can begin to zoom as more fingers land, without asking about their first move.
 * @param {TouchEvent} start
 */
function refuseManyFingers(start) {
  if (start.cancelable && start.touches.length > FINGERS_OF_A_PINCH) start.preventDefault();
}

/** @param {EventTarget} box */
function canScroll(box) {
  if (!(box instanceof Element)) return false;
  const isTooSmall = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  return isTooSmall && getComputedStyle(box).overflowY === "auto";
}

/**
 * A key's click has no `detail`. A mouse's counts the clicks of a double click.
 * @param {MouseEvent} event
 */
function dropIfUnwanted(event) {
  const isOfFinger = event.detail > 0 && event.timeStamp < dropsClicksUntil;
  const isRepeat = event.type === "click" && event.detail > 1;
  if (!event.isTrusted || !(isOfFinger || isRepeat)) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function isPalm({ width, height }) {
  return Math.max(width, height) > WIDEST_FINGER;
}

/** @param {PointerEvent} event */
function spotOf(event) {
  return { x: event.clientX, y: event.clientY, at: event.timeStamp };
}

/**
 * @param {Spot} one
 * @param {Spot} other
 */
function distance(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

addEventListener("pointerdown", landed);
addEventListener("pointermove", moved);
addEventListener("pointerup", lifted);
addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
// A browser waits for `holdStill` only where such a listener was before the touch began.
addEventListener("touchmove", holdStill, { passive: false });
addEventListener("touchstart", refuseManyFingers, { passive: false });
addEventListener("mousedown", dropIfUnwanted, { capture: true });
addEventListener("click", dropIfUnwanted, { capture: true });
addEventListener("click", (event) => isMeant(event) || stray());
addEventListener("keydown", () => document.body.classList.remove("touched"), { capture: true });
addEventListener("contextmenu", (event) => {
  if (fingers.size && !(event.target instanceof HTMLInputElement)) event.preventDefault();
});
new MutationObserver(noteAppearances).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["hidden", "open"],
  attributeOldValue: true,
});
