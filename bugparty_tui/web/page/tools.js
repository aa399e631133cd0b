// The row of tools, and the sheets that they open.

import { buttonFor } from "./buttons.js";
import { byId, fill, icon, make } from "./dom.js";
import { drawn } from "./drawings.js";
import { ifAllowed } from "./gate.js";
import { label } from "./labels.js";
import { announce, tell } from "./notices.js";
import { showStory } from "./panels.js";
import { PictureView } from "./picture.js";
import { closeSheets, openSheet } from "./screens.js";
import { isOn, toggle } from "./settings.js";
import { send } from "./socket.js";
import { playTune } from "./sounds.js";
import { hasVoice, hush, speak } from "./voice.js";

/** @import { Reacted, Rules, Story, Table, Tool, Welcome } from "./messages.js" */

const SWITCHES = /** @type {const} */ (["voice", "colourBlind", "memoryHelper", "childLock"]);
/** Milliseconds. The same time is in table.css. */
const REACTION_STAYS = 3000;
const MOST_REACTIONS = 3;
/** Milliseconds that a browser is given to find its voices. */
const VOICES_COME_WITHIN = 1000;

let voiceCheck = 0;
/**
 * What each command with no action opens.
 * @type {Record<string, () => void>}
 */
export const openers = {
  react: () => openSheet("react-sheet"),
  help: () => send({ type: "read", what: "rules" }),
};

/** @param {Welcome} welcome */
export function prepareTools(welcome) {
  byId("reactions").replaceChildren(...welcome.reactions.map((each) => buttonFor(each)));
  clearTimeout(voiceCheck);
  voiceCheck = setTimeout(checkVoice, VOICES_COME_WITHIN);
}

/** @param {Table} table */
export function offerTools({ tools }) {
  for (const [id, isInBar] of Object.entries({ "bar-commands": true, "more-commands": false })) {
    const here = tools.filter((tool) => tool.isInBar === isInBar);
    const labels = here.map((tool) => tool.label);
    fill(byId(id), labels, () => here.map(toolFor));
  }
  for (const tool of tools) byId(`do-${tool.name}`).toggleAttribute("disabled", !tool.isOffered);
}

/** @param {Tool} tool */
function toolFor({ name: command, label }) {
  const button = make("button", "", icon(command), make("span", "", label));
  button.id = `do-${command}`;
  button.onclick = () =>
    command in openers ? ifAllowed(command, openers[command]) : send({ type: "do", command });
  return button;
}

/** @param {Reacted} reacted */
export function showReaction({ text, drawing, portrait }) {
  const bubble = make("button", "bubble", portrait && drawn(portrait, "sender"), drawn(drawing));
  bubble.setAttribute("aria-label", text);
  bubble.tabIndex = -1;
  bubble.onclick = () => bubble.remove();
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
    const view = new PictureView(make("div", "picture"));
    view.show(picture);
    return make("li", "", view.element, make("p", "", text));
  });
  byId("lessons").replaceChildren(...lessons);
  openSheet("rules-sheet");
}

export function showSwitches() {
  for (const name of SWITCHES) byId(name).setAttribute("aria-pressed", `${isOn(name)}`);
  for (const sound of [byId("sound"), byId("menu-sound")]) {
    sound.setAttribute("aria-pressed", `${!isOn("muted")}`);
    sound.querySelector("use")?.setAttribute("href", isOn("muted") ? "#icon-muted" : "#icon-sound");
  }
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

for (const name of SWITCHES) {
  byId(name).onclick = () =>
    ifAllowed("settings", () => {
      toggle(name);
      if (name === "voice") tryVoice();
      showSwitches();
    });
}
byId("sound").onclick = byId("menu-sound").onclick = () => {
  toggle("muted");
  showSwitches();
};
byId("more").onclick = byId("menu-more").onclick = () => openSheet("more-sheet");
byId("read-story").onclick = () => send({ type: "read", what: "story" });
