// Buttons that the host describes, each with the request that it sends.

import { icon, make } from "./dom.js";
import { drawn } from "./drawings.js";
import { send } from "./socket.js";

/** @import { Button } from "./messages.js" */

/**
 * @param {Button} button
 * @param {string} className
 */
export function buttonFor(button, className = "") {
  const element = make(
    "button",
    className,
    button.drawing && drawn(button.drawing),
    button.icon && icon(button.icon),
    make("span", "", button.label),
  );
  if (button.icon) element.classList.add(`is-${button.icon}`);
  element.onclick = () => send(button.request);
  return element;
}
