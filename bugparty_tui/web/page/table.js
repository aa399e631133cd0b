// Following the table: an action is shown first, and then how the game stands.

import { announce } from "./announcer.js";
import { easel, fitBoard, offerChoices } from "./board.js";
import { byId, isFocusLost } from "./dom.js";
import { prepareGradually } from "./drawings.js";
import { guide, point } from "./guide.js";
import { isBeingTold, tell } from "./notices.js";
import { describeBoard, showCards, showMarks, showPrompt, showStory, showQuestion } from "./panels.js";
import { Projector } from "./projector.js";
import { noteTaught } from "./settings.js";
import { playTune } from "./sounds.js";
import { offerTools } from "./tools.js";
import { hush, speak } from "./voice.js";

/** @import { Action, Cue, Keyframes, Picture, Table } from "./messages.js" */

/** @type {Table | null} */
let latest = null;
/**
 * What was on show when the board was last still.
 * @type {Table | null}
 */
let rested = null;
/** @type {Projector | null} */
let projector = null;
/** @type {string | null} */
let noticeToCome = null;
/** @type {string | null} */
let lesson = null;

/**
 * All that an action's first frame needs. Without an animation there is no such list.
 * @param {Table} table
 */
export function firstDrawingsOf({ action }) {
  if (!action?.opening || !rested) return undefined;
  const { portrait, sign, buttons } = action.prompt;
  const pieces = Object.values(action.opening.pieces).map(([drawing]) => drawing);
  return [...pieces, portrait, sign, ...buttons.map((button) => button.drawing)];
}

/** @param {Table} table */
export function followTable(table) {
  const hasMovedOn = table.revision !== latest?.revision;
  const hasNewShape = table.still.board.width !== latest?.still.board.width;
  latest = table;
  // A move is told as it comes, since the next may cut its animation short.
  if (table.action) announce(table.action.told.join(" "));
  noticeToCome = table.notice ?? noticeToCome;
  if (projector && !hasMovedOn && !hasNewShape) return;
  stopProjector();
  fitBoard(table.still.board);
  if (hasMovedOn) moveOn();
  const { action } = table;
  if (action?.opening && rested) {
    project(table, action, action.opening);
  } else {
    if (action) soundAtOnce(action, action.cues);
    rest();
  }
}

/** @param {Keyframes} message */
export function followKeyframes(message) {
  if (message.revision === latest?.revision) projector?.play(message.keyframes);
}

/** There is no table to show, or no way to reach it. */
export function leaveTable() {
  if (projector) rest();
  hush();
  guide(null);
}

/** The next table is of another game, so nothing of this one may be carried over. */
export function forgetTable() {
  if (!latest) return;
  leaveTable();
  latest = rested = noticeToCome = lesson = null;
  delete byId("table").dataset.revision;
}

/** Give the keyboard what is most likely wanted, unless it is somewhere else. */
export function focusTable() {
  const prompt = byId("prompt");
  if (byId("table").hidden || !(isFocusLost() || document.activeElement === prompt)) return;
  const wanted = "#prompt.mine button, #prompt.mine ~ #room #targets button";
  const button = /** @type {HTMLElement | null} */ (document.querySelector(wanted));
  (button ?? prompt).focus({ preventScroll: true });
}

/** A lesson stays up through other people's moves. Nothing else does. */
function moveOn() {
  hush();
  if (!isBeingTold(lesson)) tell(null);
}

/**
 * @param {Table} table
 * @param {Action} action
 * @param {Picture} opening
 */
function project(table, action, opening) {
  byId("table").setAttribute("aria-busy", "true");
  offerChoices(null);
  guide(null);
  showPrompt(action.prompt);
  showQuestion(null);
  focusTable();
  const earlier = table.still.story.slice(1);
  projector = new Projector(easel, action, opening, table.still.board, {
    cue({ text, tune }) {
      speak(text);
      if (tune) playTune(tune);
    },
    reach(beats) {
      const told = action.told.slice(0, beats).join(" ");
      showStory(byId("latest"), told ? [[told, true], ...earlier] : earlier);
    },
    end() {
      soundAtOnce(action, projector?.cuesToCome ?? []);
      rest();
    },
  });
  // The other drawings are made after this frame, while the keyframes are on their way.
  requestAnimationFrame(() => setTimeout(prepareGradually));
}

/**
 * @param {Action} action
 * @param {Cue[]} missed The cues that no animation has reached.
 */
function soundAtOnce(action, missed) {
  if (missed.length === 0) return;
  action.told.forEach(speak);
  const tune = missed.flatMap((cue) => cue.tune ?? []).pop();
  if (tune) playTune(tune);
}

function rest() {
  stopProjector();
  if (!latest) return;
  const [before, table] = [rested, latest];
  const { still, prompt, guidance } = table;
  const hasMovedOn = table.revision !== before?.revision;
  rested = table;
  easel.show(still.board);
  offerChoices(table);
  showPrompt(prompt);
  showQuestion(table.question);
  showCards(still.cards);
  showMarks(still.marks);
  showStory(byId("latest"), still.story);
  describeBoard(still.description);
  offerTools(table);
  guide(guidance, [table.revision, still.board.width]);
  if (noticeToCome && guidance.isUrgent) point(true);
  byId("table").dataset.revision = `${table.revision}`;
  focusTable();

  if (hasMovedOn || prompt.text !== before?.prompt.text) {
    announce(prompt.text);
    speak(prompt.spoken);
  }
  if (prompt.tone !== "waiting" && before && before.prompt.tone !== prompt.tone) playTune("turn");
  const isNewLesson = guidance.lesson && (hasMovedOn || guidance.lesson !== lesson);
  if (isNewLesson) lesson = guidance.lesson;
  if (noticeToCome || isNewLesson) tell(noticeToCome ?? lesson);
  else if (guidance.taught.length) tell(null);
  noticeToCome = null;
  noteTaught(table.game, guidance.taught);
}

function stopProjector() {
  projector?.stop();
  projector = null;
  byId("table").removeAttribute("aria-busy");
}

byId("prompt").addEventListener("click", (tap) => {
  if (!(tap.target instanceof Element && tap.target.closest("button"))) point();
});
