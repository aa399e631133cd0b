// Words are longer in some languages, and the table's boxes have fixed sizes so that the board
// never jumps. A box that overflows is squeezed a step at a time. The style sheets say how.

const STEPS = ["snug", "tight", "cramped"];
/** Pixels. A browser rounds the sizes that it reports. */
const LEEWAY = 1;

/** @type {Set<Element>} */
const changed = new Set();

/** @param {Element} box */
function fitSoon(box) {
  if (changed.size === 0) requestAnimationFrame(fitChanged);
  changed.add(box);
}

function fitChanged() {
  changed.forEach(fit);
  changed.clear();
}

/** @param {Element} box */
function fit(box) {
  if (box.getAttribute("data-fit")) box.setAttribute("data-fit", "");
  for (const step of STEPS) {
    if (!overflows(box)) return;
    box.setAttribute("data-fit", step);
  }
}

/** @param {Element} box */
function overflows(box) {
  const parts = [box, ...box.querySelectorAll("p, button span, .name")];
  const isTooWide = parts.some((part) => part.scrollWidth > part.clientWidth + LEEWAY);
  return isTooWide || box.scrollHeight > box.clientHeight + LEEWAY;
}

export function keepFitted() {
  for (const box of document.querySelectorAll("[data-fit]")) {
    const changes = { childList: true, subtree: true, attributeFilter: ["hidden"] };
    new MutationObserver(() => fitSoon(box)).observe(box, changes);
    new ResizeObserver(() => fitSoon(box)).observe(box);
  }
}
