// What is wrong with the screen or the sheet on show: small or hidden controls, and cut words.
async (smallest) => {
  await new Promise(requestAnimationFrame);
  const LEEWAY = 3;
  const faults = [];
  const screen = document.querySelector(".screen:not([hidden])");
  const top = document.querySelector("dialog[open]") ?? screen;
  const scrolls = (box) => getComputedStyle(box).overflowY === "auto";
  const isScrolledAway = (element) => {
    const list = element.closest("#menu-main, #menu-others");
    if (!list || !scrolls(list)) return false;
    const [box, room] = [element.closest("button") ?? element, list].map((one) => one.getBoundingClientRect());
    const isBeside = list.id === "menu-others" && (box.left < room.left || box.right > room.right);
    return isBeside || box.top < room.top || box.bottom > room.bottom;
  };
  const globe = screen.querySelector(".globe").getBoundingClientRect();
  if (!globe.width || globe.top < 0 || globe.right > innerWidth) faults.push("no globe");

  for (const control of top.querySelectorAll("button, a, label")) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent;
    if (!box.width) continue;
    if (Math.min(box.width, box.height) < smallest - 0.01) faults.push(`${name} is too small`);
    if (control.closest("#targets") || isScrolledAway(control)) continue;
    if (box.left < 0 || box.right > innerWidth) faults.push(`${name} is off the side`);
    if (top === screen && !scrolls(top) && box.bottom > innerHeight) faults.push(`${name} is low`);
  }

  const walker = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const parent = text.parentElement;
    const isSeen = parent.checkVisibility({ checkOpacity: true }) && parent.offsetWidth > 1;
    if (!isSeen || parent.closest(".unseen, #latest li + li") || isScrolledAway(parent)) continue;
    if (parent.closest("header")?.offsetWidth <= 1) continue;
    const box = parent.closest("button, .tile, .card, [data-fit], dialog > *") ?? top;
    const room = box.getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [line, nextLine] = [...range.getClientRects()].filter((part) => part.width);
      if (!line) continue;
      if (nextLine && nextLine.top > line.top + LEEWAY) faults.push(`broken: ${word}`);
      const outBy = Math.max(
        Math.max(room.left, 0) - line.left,
        line.right - Math.min(room.right, innerWidth),
        ...(scrolls(box) ? [] : [room.top - line.top, line.bottom - room.bottom]),
      );
      if (outBy > LEEWAY) faults.push(`cut: ${text.data}`);
      const isBeside = line.right <= globe.left || line.left >= globe.right;
      const meets = !isBeside && line.top < globe.bottom && line.bottom > globe.top;
      if (meets && top === screen) faults.push(`under the globe: ${text.data}`);
    }
  }
  return [...new Set(faults)];
}
