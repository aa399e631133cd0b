// A browser lets a page start to sound only while it is handling a tap or a key.

/** Browsers differ in which of these count, and a tap that slides makes no click. */
const GESTURES = ["pointerup", "touchend", "click", "keydown"];

/** @param {() => void} listener It may be called several times for one tap. */
export function onGesture(listener) {
  for (const name of GESTURES) addEventListener(name, listener, { capture: true });
}
