// The screen on which a guest taps their portrait.

import { buttonFor } from "./buttons.js";
import { byId, fill, icon, isFocusLost, make } from "./dom.js";
import { drawn } from "./drawings.js";
import { label } from "./labels.js";
import { PictureView } from "./picture.js";
import { send } from "./socket.js";

/** @import { Button, Seat, Seats } from "./messages.js" */

const cover = new PictureView(byId("cover"));
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const littleField = /** @type {HTMLInputElement} */ (byId("little"));

/** @param {Seats | null} seats */
export function countMine(seats) {
  return seats?.seats.filter((seat) => seat.isMine).length ?? 0;
}

/** @param {Seats} seats */
export function showSeats(seats) {
  const { start, faces } = seats;
  document.title = byId("seats-title").textContent = byId("table-title").textContent = seats.title;
  byId("seats-heading").textContent = seats.heading;
  cover.show(seats.cover);
  fill(byId("seat-list"), seats.seats, () => seats.seats.map(tileOf));
  fill(byId("faces"), faces, () => faces.map(faceOf));
  fill(byId("start"), start, () => (start ? [buttonFor(start, "big is-yes")] : []));
  byId("seats").classList.toggle("setting-up", seats.isBeingSetUp);
  byId("joining").hidden = faces.length === 0;
  byId("join-another").hidden = countMine(seats) === 0;
  byId("leave-seats").hidden = seats.isBeingSetUp;
  byId("leave-seats").textContent = label(countMine(seats) ? "back" : "watch");
}

export function focusSeats() {
  if (isFocusLost()) byId("seats-heading").focus({ preventScroll: true });
}

/** They were for the player who has just joined. */
export function clearFields() {
  nameField.value = "";
  littleField.checked = false;
}

/** @param {Seat} seat */
function tileOf({ name, portrait, colour, claim, status, request, giveUp, standIn }) {
  const tile = make(
    request ? "button" : "div",
    `tile ${claim}`,
    drawn(portrait),
    make("bdi", "name", name),
    make("span", "status", status),
  );
  if (colour) tile.style.borderBottomColor = colour;
  if (request) tile.onclick = () => send(request);
  const corners = [giveUp && cornerFor(giveUp, "no"), standIn && cornerFor(standIn, "stand_in")];
  return make("li", "", tile, ...corners);
}

/**
 * @param {Button} button
 * @param {string} picture
 */
function cornerFor(button, picture) {
  const corner = make("button", `close is-${picture}`, icon(picture));
  corner.setAttribute("aria-label", button.label);
  corner.onclick = () => send(button.request);
  return corner;
}

/**
 * Enter sits down with the first free face.
 * @param {KeyboardEvent} press
 */
function pressedInName(press) {
  if (press.key !== "Enter" || press.repeat || press.isComposing) return;
  byId("faces").querySelector("button")?.click();
  nameField.blur(); // That puts a tablet's keyboard away.
}

/** @param {Button} face */
function faceOf(face) {
  const button = buttonFor(face, "face");
  button.onclick = () =>
    send({ ...face.request, name: nameField.value.trim(), isLittle: littleField.checked });
  return button;
}

nameField.addEventListener("keydown", pressedInName);
