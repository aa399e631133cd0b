// The row of tools, and the sheets that they open.

import { buttonFor } from "./buttons.js";
import { announce, byId, make } from "./dom.js";
import { drawn } from "./drawings.js";
import { label } from "./labels.js";
import { send } from "./line.js";
import { tell } from "./notices.js";
import { showStory } from "./panels.js";
import { Easel } from "./picture.js";
import { isOn, toggle } from "./settings.js";
import { playTune } from "./sounds.js";
import { hasVoice, hush, speak } from "./voice.js";

/** @import { Reacted, Rules, Story, Table, Welcome } from "./messages.js" */

const COMMANDS = ["undo", "hint", "redo", "pause"];
const SWITCHES = /** @type {const} */ (["voice", "colourBlind", "memoryHelper"]);
/** Milliseconds. The same time is in table.css. */
const REACTION_STAYS = 3000;
const MOST_REACTIONS = 3;
/** Milliseconds that a browser is given to find its voices. */
const VOICES_COME_WITHIN = 1000;

let voiceCheck = 0;

/** @param {Welcome} welcome */
export function prepareTools(welcome) {
  byId("reactions").replaceChildren(...welcome.reactions.map((each) => buttonFor(each)));
  clearTimeout(voiceCheck);
  voiceCheck = setTimeout(checkVoice, VOICES_COME_WITHIN);
}

/** @param {Table} table */
export function offerTools(table) {
  for (const name of COMMANDS) byId(name).toggleAttribute("disabled", !table.tools.includes(name));
  for (const name of ["undo", "hint"]) byId(name).hidden = !table.isSeated;
  byId("take-seat").hidden = table.isSeated;
}

/** @param {Reacted} reacted */
export function showReaction({ text, drawing, portrait }) {
  const bubble = make("div", "bubble", portrait && drawn(portrait, "sender"), drawn(drawing));
  const bubbles = byId("reacted");
  bubbles.append(bubble);
  if (bubbles.childElementCount > MOST_REACTIONS) bubbles.firstElementChild?.remove();
  setTimeout(() => bubble.remove(), REACTION_STAYS);
  announce(text);
  playTune("reaction");
}

/** @param {Story} story */
export function openStory(story) {
  showStory(byId("whole-story"), story.passages);
  openSheet("story-sheet");
}

/** @param {Rules} rules */
export function openRules(rules) {
  const lessons = rules.lessons.map(({ text, picture }) => {
    const easel = new Easel(make("div", "picture"));
    easel.show(picture);
    return make("li", "", easel.element, make("p", "", text));
  });
  byId("lessons").replaceChildren(...lessons);
  openSheet("rules-sheet");
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/** @param {string} id */
export function openSheet(id) {
  closeSheets();
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
}

export function showSwitches() {
  for (const name of SWITCHES) byId(name).setAttribute("aria-pressed", `${isOn(name)}`);
  const sound = byId("sound");
  sound.setAttribute("aria-pressed", `${!isOn("muted")}`);
  sound.querySelector("use")?.setAttribute("href", isOn("muted") ? "#icon-muted" : "#icon-sound");
}

/** The switch stays on, for when the language is changed back. */
function checkVoice() {
  if (isOn("voice") && !hasVoice()) tell(label("noVoice"));
}

/** The first words are said within the tap, or a tablet would never let the voice start. */
function tryVoice() {
  hush();
  if (hasVoice()) {
    speak(label("voiceOn"));
  } else if (isOn("voice")) {
    toggle("voice");
    closeSheets();
    tell(label("noVoice"));
  }
}

for (const command of COMMANDS) byId(command).onclick = () => send({ type: "do", command });
for (const name of SWITCHES) {
  byId(name).onclick = () => {
    toggle(name);
    if (name === "voice") tryVoice();
    showSwitches();
  };
}
byId("sound").onclick = () => {
  toggle("muted");
  showSwitches();
};
byId("more").onclick = () => openSheet("more-sheet");
byId("react").onclick = () => openSheet("react-sheet");
byId("read-story").onclick = () => send({ type: "read", what: "story" });
byId("read-rules").onclick = () => send({ type: "read", what: "rules" });

// A sheet closes at a tap outside it, or on any of its buttons but a switch.
for (const sheet of document.querySelectorAll("dialog")) {
  sheet.addEventListener("click", ({ target }) => {
    const isDone = target instanceof Element && target.closest("button:not([aria-pressed])");
    if (isDone || target === sheet) sheet.close();
  });
}
