// The host's SVG drawings, made into images. As images they can run and fetch nothing.

import { make } from "./dom.js";

/** @import { Drawings, Variant } from "./messages.js" */

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/** @type {Map<string, string>} */
const shapes = new Map();
/**
 * Those that have no image yet. One takes some milliseconds to make, so the most urgent go first.
 * @type {Map<string, Variant>}
 */
const unmade = new Map();
/**
 * Holding each image keeps it loaded, so that showing it never flickers.
 * @type {Map<string, {image: HTMLImageElement, url: string, loaded: Promise<unknown>}>}
 */
const images = new Map();

/** @param {Drawings} message */
export function learn(message) {
  for (const [id, text] of Object.entries(message.shapes)) shapes.set(id, text);
  for (const [id, variant] of Object.entries(message.variants)) {
    if (!images.has(id)) unmade.set(id, variant);
  }
}

/**
 * Wait until some drawings can be shown at once.
 * @param {(string | null)[]} ids All, unless they are given.
 */
export function prepare(ids = [...unmade.keys(), ...images.keys()]) {
  return Promise.all(ids.map((id) => id && imageOf(id)?.loaded));
}

/** Make the rest one by one, so that frames and taps get through in between. */
export async function prepareGradually() {
  for (const id of unmade.keys()) await imageOf(id)?.loaded;
}

/** @param {string} id */
export function urlOf(id) {
  return imageOf(id)?.url ?? "";
}

/**
 * @param {string} id
 * @param {string} className
 */
export function drawn(id, className = "") {
  return Object.assign(make("img", className), {
    src: urlOf(id),
    alt: "",
    draggable: false,
    decoding: "sync",
  });
}

/** @param {string} id */
function imageOf(id) {
  const variant = unmade.get(id);
  if (variant) {
    unmade.delete(id);
    // A blob would have to go to the browser's main process and back.
    const url = `data:image/svg+xml,${encodeURIComponent(svgOf(variant))}`;
    const image = new Image();
    const loaded = new Promise((resolve) => (image.onload = image.onerror = resolve));
    image.src = url;
    images.set(id, { image, url, loaded });
  }
  return images.get(id);
}

/**
 * As `Drawing.svg` on the host, but with no style sheet, which the content policy forbids.
 * @param {Variant} variant
 */
function svgOf({ shapes: id, viewBox, parts, colours, isMirrored }) {
  const [left, , width, height] = viewBox;
  const mirror = isMirrored ? `transform="translate(${2 * left + width} 0) scale(-1 1)"` : "";
  const frame = `width="${width}" height="${height}" viewBox="${viewBox.join(" ")}"`;
  const svg = new DOMParser().parseFromString(
    `<svg ${NAMESPACES} ${frame} preserveAspectRatio="none"><g ${mirror}>${shapes.get(id)}</g></svg>`,
    "image/svg+xml",
  );
  for (const element of svg.querySelectorAll("[data-part]")) {
    const belongsTo = element.getAttribute("data-part")?.split(" ") ?? [];
    if (!belongsTo.some((part) => parts.includes(part))) element.setAttribute("display", "none");
  }
  for (const [name, colour] of Object.entries(colours)) {
    for (const element of svg.getElementsByClassName(name)) element.setAttribute("color", colour);
  }
  return new XMLSerializer().serializeToString(svg);
}
