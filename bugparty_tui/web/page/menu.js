// The screens of the family's home: the games, the choice of players, and the album.

import { buttonFor } from "./buttons.js";
import { byId, fill, icon, isFocusLost, make } from "./dom.js";
import { drawn } from "./drawings.js";
import { label } from "./labels.js";
import { announce, tell } from "./notices.js";
import { PictureView } from "./picture.js";
import { showScreen } from "./screens.js";
import { send } from "./socket.js";
import { hush, speak } from "./voice.js";

/** @import { Button, Download, Menu, Tile } from "./messages.js" */

/** Milliseconds for which a download's data is kept. Safari reads it only once it has asked. */
const DOWNLOAD_KEPT = 120000;

/** So few games have room to be larger. */
const FEW_TILES = 2;

const screen = byId("menu");
const heading = byId("menu-heading");
const pictureView = new PictureView(byId("menu-picture"));

/** @type {Menu | null} */
let shown = null;

/** @param {Menu} menu */
export function showMenu(menu) {
  const before = screen.hidden ? null : shown;
  const isAnother = menu.kind !== before?.kind;
  shown = menu;
  if (isAnother) tell(null);
  showScreen("menu");
  document.title = label("title");
  document.body.classList.toggle("has-home", menu.kind !== "home");
  screen.dataset.kind = menu.kind;
  screen.classList.toggle("no-tiles", menu.tiles.length === 0);
  screen.classList.toggle("few-tiles", menu.tiles.length <= FEW_TILES);
  heading.textContent = menu.heading;
  pictureView.element.hidden = !menu.picture;
  if (menu.picture) pictureView.show(menu.picture);
  showTiles(byId("menu-tiles"), menu.tiles);
  showTiles(byId("menu-others"), menu.others);
  showButtons(byId("menu-earlier"), [menu.earlier]);
  showButtons(byId("menu-later"), [menu.later]);
  showButtons(byId("menu-buttons"), menu.buttons);
  if (isAnother) byId("menu-main").scrollTo(0, 0);
  if (isAnother || isFocusLost()) heading.focus({ preventScroll: true });
  tellWhatChanged(menu, isAnother ? null : before);
}

/**
 * A screen reader reads a new screen's heading by itself, since that has the focus.
 * @param {Menu} menu
 * @param {Menu | null} before
 */
function tellWhatChanged(menu, before) {
  if (!before) return sayNow(menu.heading);
  // Two pages of the album can have the same heading.
  if (menu.heading !== before.heading || (menu.kind === "album" && differ(menu.picture, before.picture))) {
    announce(menu.heading);
    sayNow(menu.heading);
    scrollToOpenTab();
  } else if (menu.kind === "players") {
    const changed = menu.tiles.find((tile, place) => tile.isPicked !== before.tiles[place].isPicked);
    if (changed) sayNow(changed.spoken);
  } else if (menu.tiles.length && differ(menu.tiles[0].request, before.tiles[0]?.request)) {
    announce(menu.tiles.map((tile) => tile.spoken).join(" "));
  }
}

function scrollToOpenTab() {
  const tab = document.querySelector('#menu-others [aria-pressed="true"]');
  tab?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function differ(one, other) {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/** @param {Download} message */
export function download({ name, data }) {
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(make("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_KEPT);
}

/**
 * Tiles that stay keep their buttons, and so the focus. A new button would take no tap at first.
 * @param {HTMLElement} list
 * @param {Tile[]} tiles
 */
function showTiles(list, tiles) {
  const requests = tiles.map((tile) => tile.request);
  fill(list, requests, () => tiles.map(() => make("button", "choice")));
  tiles.forEach((tile, place) => showTile(/** @type {HTMLElement} */ (list.children[place]), tile));
}

/**
 * @param {HTMLElement} button
 * @param {Tile} tile
 */
function showTile(button, tile) {
  const { caption, spoken, request, picture, faces, isPicked } = tile;
  if (isPicked === null) button.setAttribute("aria-label", `${caption}. ${spoken}`);
  else button.setAttribute("aria-pressed", `${isPicked}`);
  button.onclick = () => send(request);
  sayWhenOn(button, spoken);
  if (isPicked !== null) button.onpointerenter = null; // What the tap changes is said instead.
  fill(button, tile, () => {
    const own = picture && new PictureView(make("div", "picture"));
    if (picture) own?.show(picture);
    return [
      ...(own ? [own.element] : []),
      make("span", "faces", ...faces.map((face) => drawn(face))),
      make("bdi", "name", caption),
      ...(isPicked ? [icon("yes")] : []),
    ];
  });
}

/**
 * @param {HTMLElement} place
 * @param {(Button | null)[]} buttons
 */
function showButtons(place, buttons) {
  const offered = buttons.filter((button) => button !== null);
  fill(place, offered, () => offered.map((one) => sayWhenOn(buttonFor(one, "big"), one.label)));
}

/**
 * A finger is on a button from when it lands, so a child can hold one there to hear its name.
 * @param {HTMLElement} button
 * @param {string} text
 */
function sayWhenOn(button, text) {
  button.onpointerenter = () => sayNow(text);
  button.onfocus = () => document.body.classList.contains("touched") || sayNow(text);
  return button;
}

/** @param {string} text */
function sayNow(text) {
  hush();
  speak(text);
}

new ResizeObserver(scrollToOpenTab).observe(screen);
for (const house of document.querySelectorAll(".house")) {
  house.addEventListener("click", () => send({ type: "do", command: "back" }));
}
