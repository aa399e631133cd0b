// A picture: drawings at the places that the host gives, scaled to the element that holds them.

import { percent } from "./dom.js";
import { drawn, urlOf } from "./drawings.js";

/** @import { Picture, Piece } from "./messages.js" */

export class PictureView {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    /** @type {Map<string, {image: HTMLImageElement, drawing: string, placing: string}>} */
    this.shown = new Map();
  }

  /**
   * @param {Picture} picture
   * @param {Picture} next The pieces that are in both are shown on their way to this.
   * @param {number} share How far they have come, from 0 to 1.
   */
  show(picture, next = picture, share = 0) {
    this.element.style.backgroundColor = picture.ground;
    this.element.style.aspectRatio = `${picture.width} / ${picture.height}`;
    for (const [key, { image }] of this.shown) {
      if (key in picture.pieces) continue;
      image.remove();
      this.shown.delete(key);
    }
    for (const [key, piece] of Object.entries(picture.pieces)) {
      this.place(key, between(piece, next.pieces[key] ?? piece, share), picture);
    }
  }

  /**
   * @param {string} key
   * @param {Piece} piece
   * @param {Picture} picture
   */
  place(key, piece, picture) {
    const [drawing, x, y, width, height, layer, turn] = piece;
    const placing = `${piece} ${picture.width} ${picture.height}`;
    const before = this.shown.get(key);
    if (before?.placing === placing) return;
    const image = before?.image ?? this.element.appendChild(drawn(drawing));
    this.shown.set(key, { image, drawing, placing });
    if (before && before.drawing !== drawing) image.src = urlOf(drawing);
    Object.assign(image.style, {
      width: percent(width, picture.width),
      height: percent(height, picture.height),
      transform: `translate(${percent(x, width)}, ${percent(y, height)}) rotate(${turn}deg)`,
      zIndex: layer,
    });
  }
}

/**
 * @param {Piece} from
 * @param {Piece} to
 * @param {number} share
 * @returns {Piece}
 */
function between(from, to, share) {
  /** @param {1 | 2 | 3 | 4} index */
  const mixed = (index) => from[index] + (to[index] - from[index]) * share;
  const shorterTurn = ((to[6] - from[6] + 540) % 360) - 180;
  return [from[0], mixed(1), mixed(2), mixed(3), mixed(4), from[5], from[6] + shorterTurn * share];
}
