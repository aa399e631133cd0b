// The host's SVG drawings, made into images. As images they can run and fetch nothing.

import { make } from "./dom.js";

/** @import { Drawings, Variant } from "./messages.js" */

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/** @type {Map<string, string>} */
const shapes = new Map();
/**
 * Holding each image keeps it loaded, so that showing it never flickers.
 * @type {Map<string, HTMLImageElement>}
 */
const images = new Map();

/** @param {Drawings} message */
export async function learn(message) {
  for (const [id, text] of Object.entries(message.shapes)) shapes.set(id, text);
  const unknown = Object.entries(message.variants).filter(([id]) => !images.has(id));
  await Promise.all(unknown.map(([id, variant]) => load(id, variant)));
}

/** @param {string} id */
export function urlOf(id) {
  return images.get(id)?.src ?? "";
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

/**
 * @param {string} id
 * @param {Variant} variant
 */
function load(id, variant) {
  const image = new Image();
  images.set(id, image);
  return new Promise((resolve) => {
    image.onload = image.onerror = resolve;
    image.src = URL.createObjectURL(new Blob([svgOf(variant)], { type: "image/svg+xml" }));
  });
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
